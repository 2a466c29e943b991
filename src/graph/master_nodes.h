// The output nodes of graphs up to Shader Graph 9, whose slots stand for today's blocks.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "graph/target.h"

namespace shaderferry::graph {

struct MasterNode {
  std::string_view type;
  std::string_view title;
  Pipeline pipeline;
  Material material;
  std::string_view slots;  // each slot's ID and the block that took its place
};

std::span<const MasterNode> master_nodes();
const MasterNode* find_master_node(std::string_view type);

/// Those that the node has slots for.
std::vector<Block> master_blocks(const MasterNode& master, const Node& node);

}  // namespace shaderferry::graph

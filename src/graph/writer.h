// What all parts of one graph's program share while it is written.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "graph/graph.h"
#include "graph/names.h"
#include "graph/sub_graph.h"
#include "graph/sub_graph_files.h"
#include "graph/target.h"
#include "graph/uniforms.h"
#include "unity/shader.h"
#include "unity/sources.h"

namespace shaderferry::graph {

struct Writer {
  const Graph& graph;
  const Target& target;
  const unity::Sources& sources;
  const SubGraphFiles& sub_graph_files;
  /// Every output of the graph's own nodes gets a variable, which the compiler keeps.
  bool keeps_every_node = false;

  Uniforms uniforms;
  Names names;
  Diagnostics diagnostics;
  std::vector<unity::Chunk> authors_code;  // of Custom Function nodes
  std::vector<unity::Chunk> functions;     // each after those that it calls
  /// The name under which a function was written, by whatever decides its text.
  std::unordered_map<std::string, std::string> function_names;
  std::map<const Block*, std::string> interpolators;  // the varyings that the fragment stage reads
  SubGraphs sub_graphs;
  int depth = 0;  // of the chain of nodes that is being followed

  /// Adds a function whose text has "$" for its name, unless it is there, and gives the name.
  std::string define(std::string_view label, unity::Chunk function);
};

/// An empty stretch of generated code.
unity::Chunk generated_chunk(const Graph& graph);
/// Appends lines that stand for one node, or for none.
void add_lines(unity::Chunk& chunk, std::string_view lines, const Node* node = nullptr);

}  // namespace shaderferry::graph

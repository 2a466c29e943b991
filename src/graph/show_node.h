#pragma once

#include <string_view>

#include "graph/target.h"

namespace shaderferry::graph {

/// For debugging: wires one node to the colour of the output, and makes that output unlit and opaque. `name` is the
/// node's title or the start of its ID, with ":PORT" for another output than its first. Throws Error.
void show_node(Graph& graph, Target& target, std::string_view name);

}  // namespace shaderferry::graph

#pragma once

#include "graph/drawing.h"
#include "graph/sub_graph_files.h"
#include "unity/shader.h"
#include "unity/sources.h"

namespace shaderferry::graph {

/// Reads a .shadergraph file, in either format, and writes its nodes as a program. Throws Error.
/// With `shown_node`, the program draws that node's value instead: see show_node().
/// With a `drawing` to fill, each of the graph's own nodes keeps a variable, by which it can be found in the IR.
unity::Shader read_graph(const unity::SourceFile& file, const unity::Sources& sources,
                         const SubGraphFiles& sub_graph_files = {}, std::string_view shown_node = {},
                         Drawing* drawing = nullptr);

}  // namespace shaderferry::graph

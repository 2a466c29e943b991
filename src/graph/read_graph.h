#pragma once

#include "unity/shader.h"
#include "unity/sources.h"

namespace shaderferry::graph {

/// Reads a .shadergraph file, in either format, and writes its nodes as a program. Throws Error.
/// With `shown_node`, the program draws that node's value instead: see show_node().
unity::Shader read_graph(const unity::SourceFile& file, const unity::Sources& sources,
                         std::string_view shown_node = {});

}  // namespace shaderferry::graph

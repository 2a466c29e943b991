#pragma once

#include "unity/shader.h"
#include "unity/sources.h"

namespace shaderferry::graph {

/// Reads a .shadergraph file, in either format, and writes its nodes as a program. Throws Error.
unity::Shader read_graph(const unity::SourceFile& file, const unity::Sources& sources);

}  // namespace shaderferry::graph

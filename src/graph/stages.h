// The two entry points of a graph's program, which hand the blocks' values to the engine as the target would.
#pragma once

#include "graph/writer.h"

namespace shaderferry::graph {

/// sf_vertex(), if it has anything to do, and sf_fragment().
unity::Chunk write_stages(Writer& writer);

}  // namespace shaderferry::graph

#pragma once

#include <memory>

#include "base/memo.h"
#include "unity/sources.h"

namespace shaderferry::graph {

struct Graph;

/// The sub graphs that a run has parsed, each once for all the graphs that use it.
using SubGraphFiles = Memo<unity::SourcePointer, std::shared_ptr<const Graph>>;

}  // namespace shaderferry::graph

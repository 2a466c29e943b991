#include "fuzz.h"
#include "graph/read_graph.h"

// Both graph formats, and the HLSL that is written from them.
void shaderferry::fuzz(const std::string& bytes) {
  const SameSource sources(bytes);
  port_shader(graph::read_graph(*sources.file, sources), {}, {}, sources);
}

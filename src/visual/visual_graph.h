// The entry point of `convert --visual`.
#pragma once

#include <functional>

#include "graph/drawing.h"
#include "graph/sub_graph_files.h"
#include "port/port.h"

namespace shaderferry::visual {

/// A graph, read so that its nodes can be found again in the compiler's IR.
class VisualGraph {
 public:
  /// Throws Error.
  VisualGraph(const unity::SourceFile& file, const unity::Sources& sources, const graph::SubGraphFiles& sub_graph_files,
              const std::optional<unity::SurfaceOptions>& surface_options);

  using Porter = std::function<Port(const unity::Shader&, const PortOptions&)>;

  /// Has `port` make VisualShaders. If they cannot say the same, has it port `as_text`, with a note that says why.
  Port port_or_fall_back(const unity::Shader& as_text, const PortOptions& options, const Porter& port) const;

 private:
  graph::Drawing drawing_;
  unity::Shader shader_;
};

}  // namespace shaderferry::visual

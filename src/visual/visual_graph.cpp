#include "visual/visual_graph.h"

#include <fmt/format.h>

#include "graph/read_graph.h"
#include "visual/visual_shader.h"

namespace shaderferry::visual {

VisualGraph::VisualGraph(const unity::SourceFile& file, const unity::Sources& sources,
                         const graph::SubGraphFiles& sub_graph_files,
                         const std::optional<unity::SurfaceOptions>& surface_options)
    : shader_(graph::read_graph(file, sources, sub_graph_files,
                                {.surface_options = surface_options, .drawing = &drawing_})) {}

Port VisualGraph::port_or_fall_back(const unity::Shader& as_text, const PortOptions& options,
                                    const Porter& port) const {
  PortOptions as_resource = options;
  as_resource.write_resource = [this](ir::Module& module, gdshader::Shader& shader) {
    return write_visual_shader(module, shader, drawing_);
  };
  try {
    return port(shader_, as_resource);
  } catch (const Error& error) {
    Port text = port(as_text, options);
    const bool is_reason = error.diagnostic.id == "visual-fallback";
    text.diagnostics.push_back(
        {Severity::note, "visual-fallback",
         fmt::format("The port is a text shader, because {}.",
                     is_reason ? error.what() : "it only fits Godot's limits with its nodes merged")});
    return text;
  }
}

}  // namespace shaderferry::visual

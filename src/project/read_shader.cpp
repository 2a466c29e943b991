#include "project/read_shader.h"

#include <utility>

#include "graph/read_graph.h"
#include "shaderlab/read_shaderlab.h"

namespace shaderferry::project {

ReadShader::ReadShader(const Run& run, const unity::SourceFile& file, bool is_graph, const unity::Sources& sources,
                       const std::optional<unity::SurfaceOptions>& surface_options)
    : run_(run),
      file_(file),
      sources_(sources),
      shader_(is_graph ? graph::read_graph(file, sources, run.sub_graph_files, {run.options.shown, surface_options})
                       : shaderlab::read_shaderlab(file, sources)) {
  if (is_graph && run.options.is_visual) visual_graph_.emplace(file, sources, run.sub_graph_files, surface_options);
}

Port ReadShader::port(Recipe recipe, const PortOptions& options) const {
  if (const auto surface_options = std::exchange(recipe.surface_options, {})) {
    return ReadShader(run_, file_, true, sources_, surface_options).port(recipe, options);
  }
  const auto port = [&](const unity::Shader& shader, const PortOptions& how) {
    const bool is_as_read = recipe.disabled_passes.empty();
    return is_as_read ? port_shader(shader, recipe.variant, how, sources_)
                      : port_shader(recipe.applied_to(shader), recipe.variant, how, sources_);
  };
  return visual_graph_ ? visual_graph_->port_or_fall_back(shader_, options, port) : port(shader_, options);
}

}  // namespace shaderferry::project

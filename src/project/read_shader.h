#pragma once

#include <optional>

#include "port/port.h"
#include "project/binding.h"
#include "project/run.h"
#include "visual/visual_graph.h"

namespace shaderferry::project {

/// A ShaderLab file or a graph, ready to be ported with any recipe.
class ReadShader {
 public:
  /// Throws Error. `file` and `sources` must outlive it.
  ReadShader(const Run& run, const unity::SourceFile& file, bool is_graph, const unity::Sources& sources,
             const std::optional<unity::SurfaceOptions>& surface_options = {});

  const unity::Shader& shader() const { return shader_; }

  /// Whether port() may read the file again. If not, its text can go.
  bool needs_text() const { return visual_graph_ || shader_.surface_options; }

  /// Throws Error.
  Port port(Recipe recipe, const PortOptions& options) const;

 private:
  const Run& run_;
  const unity::SourceFile& file_;
  const unity::Sources& sources_;
  unity::Shader shader_;
  std::optional<visual::VisualGraph> visual_graph_;
};

}  // namespace shaderferry::project

// Compiles one draw of one Unity pass into one Godot shader.
#pragma once

#include "gdshader/shader.h"
#include "lower/lighting.h"
#include "stages/program.h"

namespace shaderferry {

/// What a draw needs to know of the passes around it.
struct DrawContext {
  const lower::Target& target;
  const PortOptions& options;
  const unity::Sources& sources;
  const unity::Pass& pass;
  size_t draw = 0;
  bool may_cast_shadow = false;      // no other draw of the port casts it
  bool follows_transparent = false;  // Godot draws all that is opaque first, so this one must not be
  bool is_shadow_only = false;
  bool needs_fragment = true;
};

/// Thrown when a shader whose type was chosen for it turns out to need a 3D camera.
struct NeedsSpatial {};

struct CompiledDraw {
  PortedPass pass;
  size_t draw_count = 1;  // of its Unity pass
  bool is_transparent = false;
  bool casts_shadow = false;
  bool asks_for_shadow = false;  // by `addshadow`
  bool shapes_shadow = false;    // in its fragment stage, if another draw must cast it
  bool has_vertex_function = false;
  std::set<std::string> declared_keywords;
  std::set<std::string> runtime_files;
  Diagnostics diagnostics;
};

CompiledDraw compile_draw(const DrawContext& context);

}  // namespace shaderferry

// What a graph draws and how, from its active target or, in older files, its master node.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.h"
#include "unity/render_state.h"
#include "unity/surface_options.h"

namespace shaderferry::graph {

enum class Pipeline { universal, built_in, high_definition };
enum class Material { unlit, lit, sprite_unlit, sprite_lit, canvas, fullscreen, decal };
enum class Blending { opaque, alpha, premultiply, additive, multiply };

/// An input of the graph's output.
struct Block {
  std::string_view name;  // as in a current file: "BaseColor"
  Port input;
  int interpolator_width = 0;  // of a custom interpolator, whose name is the author's
};

struct Target {
  Pipeline pipeline = Pipeline::universal;
  Material material = Material::unlit;
  Blending blending = Blending::opaque;
  unity::RenderState state;
  int queue = 2000;
  bool clips = false;
  bool casts_shadows = true;
  bool receives_shadows = true;
  bool is_tinted = false;  // by the vertex colour, which carries a sprite's or a UI element's colour
  bool is_specular = false;
  bool has_clear_coat = false;
  bool preserves_specular = false;
  bool has_normal = true;
  int normal_space = 0;  // tangent, object, world
  /// With Allow Material Override, what the names of the material's settings and keywords start with.
  std::string override_prefix;
  std::optional<unity::SurfaceOptions> surface_options;  // those in effect, if materials have their own
  std::vector<Block> blocks;
  Diagnostics diagnostics;

  /// Never a custom interpolator.
  const Block* block(std::string_view name) const;
  /// The name of the block that holds the surface's normal.
  std::string_view normal_block() const;
};

/// Of several targets, takes URP's, else the built-in pipeline's, else HDRP's. Throws Error if there is none.
Target read_target(const Graph& graph, const std::optional<unity::SurfaceOptions>& of_material);

}  // namespace shaderferry::graph

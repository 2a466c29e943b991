// Unity's render state as Godot's render modes. Godot has five blend modes, so the shader does the part of Unity's
// blend equation that needs only its own colour, and one Unity pass may take two draws.
#pragma once

#include <string>
#include <vector>

#include "lower/target.h"

namespace shaderferry::stages {

/// A RenderState with its properties looked up.
struct State {
  unity::Cull cull;
  bool depth_write;
  unity::Compare depth_test;
  unity::BlendFactor source;
  unity::BlendFactor destination;
  unity::BlendOp blend_op;
  int color_mask;
  float offset_factor;
  float offset_units;
  bool alpha_to_mask;
  int stencil_reference;
  int stencil_read_mask;
  int stencil_write_mask;
  unity::Compare stencil_compare;
  unity::StencilOp stencil_pass;
  unity::StencilOp stencil_fail;
  unity::StencilOp stencil_depth_fail;
};

State resolve_state(const unity::RenderState& state, const lower::Target& target);

/// One Godot material's share of a Unity pass. `color` and `alpha` are HLSL in terms of `sf_color`.
struct Draw {
  std::string blend_mode;  // empty for the default
  std::string color;
  std::string alpha;  // empty if ALPHA is not written

  bool blends() const { return !blend_mode.empty() || !alpha.empty(); }
};

std::vector<Draw> plan_draws(const State& state, ShaderType type, const Origin& origin, Diagnostics& diagnostics);

/// Godot's `stencil_mode` words; none if the pass leaves the stencil buffer alone.
std::vector<std::string> stencil_modes(const State& state, const Origin& origin, Diagnostics& diagnostics);

/// The render modes for culling and depth. `is_transparent` is whether Godot draws it in its transparent pass.
std::vector<std::string> depth_and_cull_modes(const State& state, bool is_transparent, const Origin& origin,
                                              Diagnostics& diagnostics);

/// A render priority that keeps the order of Unity's queues.
int queue_priority(int queue, bool is_transparent);

}  // namespace shaderferry::stages

// Unity's blending as Godot's. Godot has five blend modes, so the shader does the part of Unity's blend equation that
// needs only its own colour, and one Unity pass may take two draws.
#pragma once

#include <string>
#include <vector>

#include "stages/state.h"

namespace shaderferry::stages {

/// One Godot material's share of a Unity pass. `color` and `alpha` are HLSL in terms of `sf_color`.
struct Draw {
  std::string blend_mode;  // empty for the default
  std::string color;
  std::string alpha;  // empty if ALPHA is not written

  bool blends() const { return !blend_mode.empty() || !alpha.empty(); }
};

std::vector<Draw> plan_draws(const State& state, ShaderType type, const Origin& origin, Diagnostics& diagnostics);

}  // namespace shaderferry::stages

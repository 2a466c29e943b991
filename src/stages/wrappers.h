// Writes sf_vertex() and sf_fragment() around the author's entry points, in HLSL, as Unity's own generated code would.
#pragma once

#include "hlsl/unit.h"
#include "stages/state.h"

namespace shaderferry::stages {

struct WrapOptions {
  bool has_vertex_stage = true;  // else the vertex function runs for each pixel
  bool places_vertex = true;     // else the clip position is not used
};

struct Wrapper {
  std::string code;
  bool applies_to_every_light = false;
  bool adds_whole_lights = false;
  bool receives_shadows = true;
  bool adds_shadow = false;
  std::vector<std::string> render_modes;
};

const hlsl::Pragma* find_pragma(const hlsl::Unit& unit, std::string_view name);

/// The function that a pragma names, marked to be inlined. Throws if there is none.
ir::Function* entry_point(hlsl::Unit& unit, const hlsl::Pragma& pragma, std::string_view name);

Wrapper wrap_vertex_and_fragment(hlsl::Unit& unit, const WrapOptions& options);

/// The options of `#pragma surface` that set blending.
void apply_surface_state(const hlsl::Pragma& pragma, State& state);
Wrapper wrap_surface(hlsl::Unit& unit, const hlsl::Pragma& pragma);

}  // namespace shaderferry::stages

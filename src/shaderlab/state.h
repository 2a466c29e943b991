// ShaderLab's render state commands: Cull, ZWrite, Blend, Stencil and the rest.
#pragma once

#include <string_view>
#include <vector>

#include "shaderlab/scanner.h"
#include "unity/render_state.h"
#include "unity/shader.h"

namespace shaderferry::shaderlab {

struct State {
  unity::RenderState render;  // its stencil is that of front faces
  unity::Stencil back_stencil;
  Diagnostics diagnostics;  // which count only if a pass with this state is drawn

  /// With the stencil of the faces that are drawn.
  unity::RenderState resolved() const;
};

/// Reads one command, if one is next.
bool parse_state_command(Scanner& scanner, State& state);

/// On, Off or `[_Property]`.
unity::Setting<bool> parse_switch(Scanner& scanner);
unity::Setting<unity::Compare> parse_comparison(Scanner& scanner);
unity::Setting<float> parse_number_setting(Scanner& scanner);

/// The entries of an enum of UnityEngine.Rendering, such as "CullMode". Empty for any other name.
std::vector<unity::EnumEntry> engine_enum(std::string_view name);

}  // namespace shaderferry::shaderlab

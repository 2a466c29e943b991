// A Unity shader that does its own lighting reads the light wherever it likes. Godot shows lights only to light(),
// which runs once for each. So fragment() evaluates the author's colour with no light into EMISSION, and light()
// evaluates it again with the light and adds the difference:
//
//   color = albedo * (light + ambient);   ->   fragment(): ALBEDO = albedo;
//                                              light():    SPECULAR_LIGHT += albedo * light;
//
// What light() cannot carry, such as lighting in the vertex stage, reads global uniforms that lighting.gd sets.
#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

struct LightingOptions {
  bool is_lit_by_godot = false;         // the program fills Godot's surface outputs
  bool applies_to_every_light = false;  // a surface shader's lighting function
  bool adds_whole_lights = false;       // of which the colour is nothing but that light's share
  bool may_share_values = true;         // between fragment() and light(), at the cost of varyings
};

enum class Shading { unshaded, by_godot, custom, custom_with_ambient };

/// Takes the stages as wrapped, where `module.light` is the ForwardAdd pass if there is one, and replaces the SHADED
/// and GLOW outputs and every read of Unity's lights.
Shading lower_lighting(ir::Module& module, ir::Library& library, const LightingOptions& options);

bool reads_unity_light(const ir::Block& block);

}  // namespace shaderferry::lower

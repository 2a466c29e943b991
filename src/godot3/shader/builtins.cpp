// Built-ins whose name or meaning changed. The author's maths keeps Godot 3's conventions, and each value converts
// where it enters or leaves a processor function:
//
//   COLOR.r = SCREEN_UV.y;   becomes   vec2 screen_uv = vec2(SCREEN_UV.x, 1.0 - SCREEN_UV.y);
//                                      COLOR.r = screen_uv.y;
#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "godot3/shader/upgrade.h"
#include "godot3/shader/vocabulary.h"

namespace shaderferry::godot3 {
namespace {

struct Conversion {
  std::string_view shader_type;
  std::string_view function;  // empty for all
  std::string_view name;
  std::string_view type;
  std::string_view value;          // Godot 3's, from Godot 4's
  std::string_view reason;         // without one, `value` is short enough to stand at each use
  unsigned same_components = 0;    // those that need no conversion, with x as bit 0
  std::string_view output;         // Godot 4's built-in that takes what is written
  std::string_view output_prefix;  // the operation on the way there
};

constexpr std::string_view from_bottom = "Godot 3 counts from the bottom";
constexpr std::string_view flipped_uv = "vec2(SCREEN_UV.x, 1.0 - SCREEN_UV.y)";
constexpr std::string_view old_clip = "for Godot 3's clip space";

constexpr Conversion conversions[] = {
    {"spatial", "", "SCREEN_UV", "vec2", flipped_uv, from_bottom, 0b0001},
    {"spatial", "", "FRAGCOORD", "vec4",
     "vec4(FRAGCOORD.x, VIEWPORT_SIZE.y - FRAGCOORD.y, 1.0 - FRAGCOORD.z, FRAGCOORD.w)",
     "Godot 3 counts from the bottom, and depth from the camera", 0b1001},
    {"spatial", "", "PROJECTION_MATRIX", "mat4", "$to_godot3_clip() * PROJECTION_MATRIX", old_clip, 0,
     "PROJECTION_MATRIX", "$to_godot4_clip() * "},
    {"spatial", "", "INV_PROJECTION_MATRIX", "mat4", "INV_PROJECTION_MATRIX * $to_godot4_clip()", old_clip},
    {"spatial", "", "POSITION", "vec4", "vec4(0.0)", "in Godot 3's clip space", 0, "POSITION", "$to_godot4_clip() * "},
    {"spatial", "", "DEPTH", "float", "1.0 - FRAGCOORD.z", "Godot 3 counts from the camera", 0, "DEPTH", "1.0 - "},
    {"spatial", "", "CLEARCOAT_GLOSS", "float", "0.0", "the opposite of Godot 4's roughness", 0, "CLEARCOAT_ROUGHNESS",
     "1.0 - "},
    {"spatial", "", "ATTENUATION", "vec3", "vec3(ATTENUATION)"},
    {"spatial", "", "WORLD_MATRIX", "mat4", "MODEL_MATRIX"},
    {"canvas_item", "", "SCREEN_UV", "vec2", flipped_uv, from_bottom, 0b0001},
    {"canvas_item", "fragment", "FRAGCOORD", "vec4",
     "vec4(FRAGCOORD.x, round(1.0 / SCREEN_PIXEL_SIZE.y) - FRAGCOORD.y, FRAGCOORD.zw)", from_bottom, 0b1101},
    {"canvas_item", "light", "FRAGCOORD", "vec4",
     "vec4(FRAGCOORD.x, round(FRAGCOORD.y / SCREEN_UV.y) - FRAGCOORD.y, FRAGCOORD.zw)", from_bottom, 0b1101},
    {"canvas_item", "", "WORLD_MATRIX", "mat4", "CANVAS_MATRIX * MODEL_MATRIX", "in Godot 3 it includes the camera"},
    {"canvas_item", "", "EXTRA_MATRIX", "mat4", "mat4(1.0)"},
    {"canvas_item", "", "PROJECTION_MATRIX", "mat4",
     "mat4(vec4(1.0, 0.0, 0.0, 0.0), vec4(0.0, -1.0, 0.0, 0.0), vec4(0.0, 0.0, 1.0, 0.0), vec4(0.0, 0.0, 0.0, 1.0)) * "
     "SCREEN_MATRIX",
     "in Godot 3, Y points up"},
    {"particles", "", "INDEX", "int", "int(INDEX)"},
};

bool is_plain_assignment(const Expression* use) {
  const Expression* assignment = assignment_to(*use);
  return assignment && assignment == use->parent && assignment->text == "=" && !assignment->parent;
}

void convert(Upgrade& upgrade, FunctionUpgrade& copy, const Conversion& conversion) {
  std::vector<const Expression*> uses = copy.function->uses_of(conversion.name);
  const bool is_changed = copy.function->writes(conversion.name);
  std::erase_if(uses, [&](const Expression* use) {
    return copy.settled.contains(use) || (!is_changed && (components_of(*use) & ~conversion.same_components) == 0);
  });
  if (uses.empty()) return;
  copy.settled.insert(uses.begin(), uses.end());

  if (!conversion.output.empty() && std::all_of(uses.begin(), uses.end(), is_plain_assignment)) {
    for (const Expression* use : uses) {
      copy.edits.replace(use->token, std::string(conversion.output));
      prefix_operation(copy.edits, *use->parent->operands[1], upgrade.with_helpers(conversion.output_prefix));
    }
    return;
  }
  std::string replacement = upgrade.with_helpers(conversion.value);
  if (is_changed || !conversion.reason.empty()) {
    const std::string local = upgrade.local_name(to_lower(conversion.name));
    copy.prologue.push_back(fmt::format("{} {} = {};{}{}", conversion.type, local, replacement,
                                        conversion.reason.empty() ? "" : " // ", conversion.reason));
    if (is_changed && !conversion.output.empty()) {
      copy.epilogue.push_back(
          fmt::format("{} = {}{};", conversion.output, upgrade.with_helpers(conversion.output_prefix), local));
    }
    replacement = local;
  }
  for (const Expression* use : uses) copy.edits.replace(use->token, replacement);
}

/// Godot 4 compiles `-(-x)` to `-x`, so a value that the author negates is subtracted from zero.
void negate(Edits& edits, const Expression& value) {
  const Expression* around = whole_access(value).parent;
  while (around && around->kind == Expression::Kind::group) around = whole_access(*around).parent;
  prefix_operation(edits, value, around && around->kind == Expression::Kind::unary ? "0.0 - " : "-");
}

}  // namespace

void upgrade_builtins(Upgrade& upgrade) {
  for (FunctionUpgrade& copy : upgrade.functions) {
    if (!copy.function || !copy.unused_reason.empty()) continue;
    for (const Conversion& conversion : conversions) {
      if (conversion.shader_type != upgrade.syntax.shader_type) continue;
      if (conversion.function.empty() || conversion.function == copy.name) convert(upgrade, copy, conversion);
    }
    for (const Expression* use : copy.function->builtins) {
      const auto name = new_builtin_name(use->text);
      if (name && !copy.settled.contains(use)) copy.edits.replace(use->token, std::string(*name));
    }
    for (const Expression* call : copy.function->calls) {
      if (!call->symbol && call->text == "dFdy") negate(copy.edits, *call);  // it runs down the screen in Godot 4
    }
  }
}

}  // namespace shaderferry::godot3

// What changed for spatial shaders, beyond single built-ins.
#include <algorithm>

#include "godot3/shader/upgrade.h"

namespace shaderferry::godot3 {
namespace {

using Uses = std::vector<const Expression*>;

/// The value in the statement `use = value;` or `use += value;`, as `operation` says.
const Expression* value_given(const Expression& use, std::string_view operation) {
  const Expression* assignment = assignment_to(use);
  const bool is_statement = assignment && assignment == use.parent && !assignment->parent;
  return is_statement && assignment->text == operation ? assignment->operands[1] : nullptr;
}

bool is_only_added_to(const Uses& uses) {
  return std::all_of(uses.begin(), uses.end(), [](auto* use) { return value_given(*use, "+=") != nullptr; });
}

/// In `POSITION = PROJECTION_MATRIX * ...` the two changes of clip space cancel.
void settle_plain_projection(FunctionUpgrade& vertex) {
  if (vertex.function->writes("PROJECTION_MATRIX")) return;
  Uses settled;
  for (const Expression* use : vertex.function->uses_of("POSITION")) {
    const Expression* value = value_given(*use, "=");
    if (!value) return;
    const Expression* first = factors_of(*value).front();
    if (!first->is_builtin("PROJECTION_MATRIX")) return;
    settled.insert(settled.end(), {use, first});
  }
  vertex.settled.insert(settled.begin(), settled.end());
}

/// The factor ALBEDO of a product, if the product stays a vec3 without it.
const Expression* removable_albedo(const Expression* product) {
  if (!product) return nullptr;
  const Expression* albedo = nullptr;
  bool stays_vector = false;
  for (const Expression* factor : factors_of(*product)) {
    const bool is_rgb = factor->kind == Expression::Kind::member && (factor->text == "rgb" || factor->text == "xyz");
    const Expression& value = is_rgb ? *factor->operands[0] : *factor;
    if (!albedo && value.is_builtin("ALBEDO") && factor->parent->text == "*") {
      albedo = factor;
    } else {
      stays_vector |= is_rgb || value.is_builtin("ATTENUATION") || value.is_builtin("LIGHT_COLOR");
    }
  }
  return stays_vector ? albedo : nullptr;
}

/// Godot 4 multiplies DIFFUSE_LIGHT by ALBEDO afterwards, which in Godot 3 was left to light(). Of three ways to undo
/// that, this takes the plainest that is right.
void upgrade_diffuse_light(Upgrade& upgrade, FunctionUpgrade& light) {
  const Uses diffuse = light.function->uses_of("DIFFUSE_LIGHT");
  const Uses specular = light.function->uses_of("SPECULAR_LIGHT");
  if (diffuse.empty() && specular.empty()) light.unused_reason = "it sets no light";

  Uses albedos;
  for (const Expression* use : diffuse) {
    const Expression* added = value_given(*use, "+=");
    albedos.push_back(removable_albedo(added ? added : value_given(*use, "=")));
  }
  if (std::find(albedos.begin(), albedos.end(), nullptr) == albedos.end()) {
    for (const Expression* albedo : albedos) {
      if (albedo == albedo->parent->operands[0]) {
        light.edits.remove_forward({albedo->range.first, albedo->parent->token});
      } else {
        light.edits.remove({albedo->parent->token, albedo->range.last});
      }
    }
  } else if (!upgrade.syntax.uses("METALLIC") && is_only_added_to(diffuse) && is_only_added_to(specular)) {
    light.prologue.emplace_back("// Godot 4 tints DIFFUSE_LIGHT by ALBEDO, and adds SPECULAR_LIGHT as it is.");
    for (const Expression* use : diffuse) light.edits.replace(use->token, "SPECULAR_LIGHT");
  } else {
    upgrade.processor("fragment").epilogue.emplace_back("ALBEDO = max(ALBEDO, 0.0002); // light() divides by it");
    light.prologue.emplace_back("DIFFUSE_LIGHT *= ALBEDO;");
    light.epilogue.emplace_back("DIFFUSE_LIGHT /= ALBEDO; // Godot 4 multiplies by it afterwards");
  }
}

}  // namespace

void upgrade_spatial(Upgrade& upgrade) {
  const Syntax& syntax = upgrade.syntax;
  if (syntax.has_render_mode("unshaded")) upgrade.added_render_modes.emplace_back("fog_disabled");
  if (const Function* function = syntax.find_function("vertex")) {
    FunctionUpgrade& vertex = upgrade.processor("vertex");
    settle_plain_projection(vertex);
    if (function->writes("MODELVIEW_MATRIX") && !function->uses("MODELVIEW_NORMAL_MATRIX")) {
      vertex.epilogue.emplace_back(syntax.has_render_mode("ensure_correct_normals")
                                       ? "MODELVIEW_NORMAL_MATRIX = transpose(inverse(mat3(MODELVIEW_MATRIX)));"
                                       : "MODELVIEW_NORMAL_MATRIX = mat3(MODELVIEW_MATRIX);");
    }
  }
  if (syntax.uses("CLEARCOAT") && !syntax.uses("CLEARCOAT_GLOSS") && !syntax.uses("CLEARCOAT_ROUGHNESS")) {
    upgrade.processor("fragment").prologue.emplace_back("CLEARCOAT_ROUGHNESS = 1.0; // Godot 3's default");
  }
  if (syntax.find_function("light")) upgrade_diffuse_light(upgrade, upgrade.processor("light"));
}

}  // namespace shaderferry::godot3

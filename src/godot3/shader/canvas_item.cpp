// What changed for canvas_item shaders, beyond single built-ins: COLOR and light().
//
// In Godot 3, a shader that names COLOR gets the vertex colour without the texture, and the node's modulate is applied
// to its result. In Godot 4, COLOR arrives as vertex colour × modulate × texture, and nothing is applied. The first two
// cannot be told apart, so their product is treated as the one that the nodes or the code show to matter.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "godot3/shader/upgrade.h"

namespace shaderferry::godot3 {
namespace {

constexpr unsigned all_components = 0b1111;

/// What becomes of the value that a built-in has when a function starts.
class IncomingValue {
 public:
  IncomingValue(const Function* function, std::string_view name) : name_(name) {
    const unsigned assigned = function ? follow(function->body, 0) : 0;
    survives_ |= assigned != all_components;
  }

  bool is_read() const { return is_read_; }  // by more than a `*=`, with which any factor commutes
  bool matters() const { return is_read_ || survives_; }

 private:
  /// Returns the components that are certain to be assigned after the statement.
  unsigned follow(const Statement& statement, unsigned assigned) {
    unsigned after = assigned;
    for (const Expression* use : statement.builtins) {
      if (use->text != name_) continue;
      const Expression* assignment = assignment_to(*use);
      if (assignment && assignment->text == "=") {
        if (whole_access(*use).kind != Expression::Kind::index) after |= components_of(*use);
      } else if (components_of(*use) & ~assigned) {
        (assignment && assignment->text == "*=" ? survives_ : is_read_) = true;
      }
    }
    switch (statement.kind) {
      case Statement::Kind::discard: return all_components;
      case Statement::Kind::return_statement: survives_ |= after != all_components; return all_components;
      case Statement::Kind::block:
        for (const Statement& child : statement.children) after = follow(child, after);
        return after;
      default:
        unsigned on_every_path = statement.children.size() == 2 ? all_components : after;
        for (const Statement& child : statement.children) on_every_path &= follow(child, after);
        return on_every_path;
    }
  }

  std::string_view name_;
  bool is_read_ = false;
  bool survives_ = false;
};

int first_use(const Syntax& syntax, std::string_view builtin) {
  const auto found = std::find_if(syntax.expressions.begin(), syntax.expressions.end(),
                                  [&](const Expression& each) { return each.is_builtin(builtin); });
  return found == syntax.expressions.end() ? 0 : found->token;
}

std::string add_varying(Upgrade& upgrade, const std::string& wanted) {
  std::string name = upgrade.fresh_name(wanted);
  upgrade.declarations.push_back(fmt::format("varying vec4 {};", name));
  return name;
}

void replace_builtin(FunctionUpgrade& copy, std::string_view builtin, const std::string& replacement) {
  if (!copy.function) return;
  for (const Expression* use : copy.function->uses_of(builtin)) copy.edits.replace(use->token, replacement);
}

void upgrade_color(Upgrade& upgrade) {
  const Syntax& syntax = upgrade.syntax;
  const Surroundings& nodes = upgrade.surroundings;
  const bool names_color = syntax.uses("COLOR");
  const bool names_modulate = syntax.uses("MODULATE");
  if (!names_color && !names_modulate) return;

  const Function* vertex = syntax.find_function("vertex");
  const bool vertex_names_color = vertex && vertex->uses("COLOR");
  const IncomingValue in_vertex(vertex, "COLOR");
  const IncomingValue in_fragment(syntax.find_function("fragment"), "COLOR");
  const bool reads_vertex_color = in_vertex.is_read() || (in_vertex.matters() && in_fragment.is_read());
  const bool is_modulate =
      nodes.has_modulate == nodes.has_vertex_color ? names_modulate || !reads_vertex_color : nodes.has_modulate;

  std::string modulate = "vec4(1.0)";
  if (is_modulate) {
    modulate = add_varying(upgrade, "modulate");
    upgrade.processor("vertex").prologue.push_back(fmt::format("{} = COLOR;", modulate));
    if (vertex_names_color && in_vertex.matters())
      upgrade.processor("vertex").prologue.emplace_back("COLOR = vec4(1.0);");
    if (!names_modulate) {
      upgrade.processor("fragment")
          .epilogue.push_back(fmt::format("COLOR *= {}; // Godot 4 leaves this to the shader", modulate));
    }
  }
  for (FunctionUpgrade& copy : upgrade.functions) replace_builtin(copy, "MODULATE", modulate);

  if (in_fragment.matters()) {
    std::string incoming = "vec4(1.0)";
    if (!is_modulate || vertex_names_color) {
      incoming = add_varying(upgrade, "vertex_color");
      upgrade.processor("vertex").epilogue.push_back(fmt::format("{} = COLOR;", incoming));
    }
    upgrade.processor("fragment")
        .prologue.push_back(names_color
                                ? fmt::format("COLOR = {}; // in Godot 3 it starts without the texture", incoming)
                                : fmt::format("COLOR = {} * texture(TEXTURE, UV);", incoming));
  }

  const int token = first_use(syntax, names_color ? "COLOR" : "MODULATE");
  if ((nodes.has_modulate && nodes.has_vertex_color) || (names_modulate && reads_vertex_color)) {
    upgrade.warn("godot3-modulate",
                 "The shader needs both the node's modulate and its own colour, of which Godot 4 gives only the "
                 "product. Pass one as a uniform.",
                 token);
  } else if (!nodes.has_modulate && !nodes.has_vertex_color) {
    upgrade.note(
        "godot3-modulate",
        is_modulate
            ? "The node's own colour, such as a ColorRect's, now tints the result as modulate does. Keep it white."
            : "The node's modulate now arrives in COLOR, and is no longer applied to the result.",
        token);
  }
}

/// Godot 3's light() adjusts the inputs of a fixed formula. Godot 4's returns the result, so the formula is added.
void upgrade_canvas_light(Upgrade& upgrade, FunctionUpgrade& light) {
  const Syntax& syntax = upgrade.syntax;
  const Function& function = *light.function;
  if (!function.uses("LIGHT")) {
    light.unused_reason = "it does not name LIGHT";
    return;
  }
  if (function.uses("LIGHT_UV")) {
    throw Error("godot3-unsupported",
                "Godot 4 has no LIGHT_UV. Work it out from LIGHT_VERTEX.xy - LIGHT_POSITION.xy and the size of the "
                "light's texture.",
                syntax.origin(first_use(syntax, "LIGHT_UV")));
  }
  // Returns what stands for the built-in: a local if the author names it, and otherwise its value.
  const auto provide = [&](std::string_view builtin, std::string_view type, std::string value) {
    if (!function.uses(builtin)) return value;
    std::string local = upgrade.local_name(to_lower(builtin));
    light.prologue.push_back(fmt::format("{} {} = {};", type, local, value));
    replace_builtin(light, builtin, local);
    return local;
  };
  const std::string from_light = "LIGHT_VERTEX.xy - LIGHT_POSITION.xy";
  const std::string offset = provide("LIGHT_VEC", "vec2", from_light);
  const std::string height = provide("LIGHT_HEIGHT", "float", "LIGHT_POSITION.z");
  const std::string color = provide("LIGHT_COLOR", "vec4", "vec4(vec3(LIGHT_ENERGY), 1.0)");
  provide("SHADOW_VEC", "vec2", from_light);
  provide("SHADOW_COLOR", "vec4", "vec4(0.0)");
  const IncomingValue incoming(&function, "LIGHT");
  if (incoming.matters()) light.prologue.emplace_back("LIGHT = LIGHT_COLOR;");

  light.epilogue.emplace_back("// What Godot 3 does after light().");
  light.epilogue.push_back(fmt::format("LIGHT *= {} * vec4(COLOR.rgb, 1.0);", color));
  if (syntax.uses("NORMAL") || syntax.uses("NORMALMAP")) {
    light.epilogue.push_back(fmt::format("LIGHT *= max(dot(normalize(vec3({}, -{})), -NORMAL), 0.0);", offset, height));
  }
  upgrade.warn("godot3-canvas-light",
               "Godot 4 gives light() only the product of the light's texture and colour, which the port has in LIGHT. "
               "The picture is the same for white lights.",
               function.symbol->token);
  for (const std::string_view builtin : {"SHADOW_VEC", "SHADOW_COLOR"}) {
    if (!function.uses(builtin)) continue;
    upgrade.warn(
        "godot3-canvas-light",
        fmt::format("{} no longer has an effect. Godot 4 has SHADOW_VERTEX and SHADOW_MODULATE instead.", builtin),
        first_use(syntax, builtin));
  }
}

}  // namespace

void upgrade_canvas_item(Upgrade& upgrade) {
  const Syntax& syntax = upgrade.syntax;
  upgrade_color(upgrade);
  if (syntax.find_function("light")) upgrade_canvas_light(upgrade, upgrade.processor("light"));
  if (syntax.has_render_mode("skip_vertex_transform")) {
    upgrade.processor("vertex").epilogue.emplace_back(
        "VERTEX = (inverse(CANVAS_MATRIX) * vec4(VERTEX, 0.0, 1.0)).xy; // Godot 4 still applies the camera");
  }
  if (syntax.uses("AT_LIGHT_PASS")) {
    upgrade.warn(
        "godot3-canvas-light",
        "AT_LIGHT_PASS is always false in Godot 4, which draws all lights in one pass. Move that code into light().",
        first_use(syntax, "AT_LIGHT_PASS"));
  }
}

}  // namespace shaderferry::godot3

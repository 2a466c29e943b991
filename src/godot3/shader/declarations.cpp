// What changes outside the functions' logic: names that Godot 4 took for itself, hints and render modes.
#include <fmt/core.h>

#include <cstdlib>
#include <numbers>

#include "godot3/shader/upgrade.h"
#include "godot3/shader/vocabulary.h"

namespace shaderferry::godot3 {
namespace {

/// `const float PI = 3.14159265;`, which Godot 4 has built in. A rougher value is kept: hashes depend on it.
bool restates_constant(const Syntax& syntax, const Symbol& symbol) {
  const auto [first, last] = symbol.declaration;
  if (symbol.kind != Symbol::Kind::constant || symbol.token != first + 2 || last != first + 5) return false;
  const float value = std::strtof(std::string(syntax.tokens[last - 1].text).c_str(), nullptr);
  return (symbol.name == "PI" && value == std::numbers::pi_v<float>) ||
         (symbol.name == "TAU" && value == 2 * std::numbers::pi_v<float>) ||
         (symbol.name == "E" && value == std::numbers::e_v<float>);
}

/// Modes with the same group exclude each other. Godot 3 lets the last win, and Godot 4 refuses the shader.
std::string_view mode_group(std::string_view mode) {
  for (const std::string_view group : {"blend_", "depth_draw_", "cull_", "diffuse_", "specular_"}) {
    if (mode.starts_with(group)) return group;
  }
  return mode;
}

void remove_modes(Edits& edits, const RenderModes& statement, const std::set<int>& kept) {
  bool follows_kept = false;
  for (const int mode : statement.modes) {
    if (kept.contains(mode)) {
      follows_kept = true;
    } else if (follows_kept) {
      edits.remove({mode - 1, mode});
    } else if (mode == statement.modes.back()) {
      edits.remove(statement.range);
    } else {
      edits.remove_forward({mode, mode + 1});
    }
  }
}

}  // namespace

void rename_reserved_names(Upgrade& upgrade) {
  const Syntax& syntax = upgrade.syntax;
  std::set<std::string_view> globals;
  for (const Symbol& symbol : syntax.symbols) {
    if (symbol.is_global_variable()) globals.insert(symbol.name);
  }
  const auto must_change = [&](const Symbol& symbol) {
    if (symbol.kind == Symbol::Kind::member) return is_new_keyword(symbol.name);
    // Where a local has the name of a uniform declared further down, Forward+ reads the uniform.
    if (symbol.is_local() && globals.contains(symbol.name)) return true;
    return is_reserved(symbol.name, syntax.shader_type) || (symbol.function && is_builtin_function(symbol.name));
  };
  std::map<std::pair<std::string_view, bool>, std::string> chosen;  // one name serves all locals that shared one
  for (const Symbol& symbol : syntax.symbols) {
    if (restates_constant(syntax, symbol)) {
      upgrade.edits.remove(symbol.declaration);
      continue;
    }
    if (!must_change(symbol)) continue;
    std::string& name = chosen[{symbol.name, symbol.is_local()}];
    if (name.empty()) name = upgrade.fresh_name(std::string(symbol.name));
    upgrade.new_names[&symbol] = name;
  }
}

void upgrade_hints(Upgrade& upgrade) {
  for (const Symbol& symbol : upgrade.syntax.symbols) {
    for (const int hint : symbol.hints) {
      if (const auto spelling = new_hint(upgrade.syntax.tokens[hint].text)) {
        upgrade.edits.replace(hint, std::string(*spelling));
      }
    }
  }
}

void upgrade_render_modes(Upgrade& upgrade) {
  const Syntax& syntax = upgrade.syntax;
  std::map<std::string_view, int> winners;
  for (const RenderModes& statement : syntax.render_modes) {
    for (const int mode : statement.modes) winners[mode_group(syntax.tokens[mode].text)] = mode;
  }
  std::set<int> kept;
  for (const auto& [group, mode] : winners) {
    const std::string_view old_name = syntax.tokens[mode].text;
    std::string_view name = new_render_mode(old_name).value_or(old_name);
    if (name == "blend_disabled" && !upgrade.surroundings.is_in_transparent_viewport) {
      name = "blend_mix";
      upgrade.note("godot3-blend-disabled",
                   "Godot 3 ignores blend_disabled outside transparent viewports, so the port has blend_mix.", mode);
    }
    if (name.empty()) continue;
    kept.insert(mode);
    upgrade.edits.replace(mode, std::string(name));
    if (name != old_name && (group == "diffuse_" || group == "specular_") && !syntax.has_render_mode("unshaded")) {
      upgrade.warn("godot3-lighting-mode", fmt::format("Godot 4 has no {}, so the port uses {}.", old_name, name),
                   mode);
    }
  }
  for (const RenderModes& statement : syntax.render_modes) remove_modes(upgrade.edits, statement, kept);

  std::string added;
  for (const std::string& mode : upgrade.added_render_modes) {
    if (!syntax.has_render_mode(mode)) added += ", " + mode;
  }
  if (added.empty()) return;
  if (kept.empty()) {
    upgrade.edits.add_below(syntax.shader_type_statement.last, fmt::format("\nrender_mode{};", added.substr(1)));
  } else {
    upgrade.edits.wrap({*kept.rbegin(), *kept.rbegin()}, "", added);
  }
}

}  // namespace shaderferry::godot3

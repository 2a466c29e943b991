#include "godot3/upgrade_shader.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "godot3/shader/print.h"
#include "godot3/shader/upgrade.h"
#include "godot3/shader/vocabulary.h"

namespace shaderferry::godot3 {
namespace {

/// Text pasted from a web page has no-break spaces, which neither Godot takes.
std::string with_plain_spaces(std::string_view bytes) {
  return replace_all(to_text(std::string(bytes)), "\u00a0", " ");
}

void run_passes(Upgrade& upgrade) {
  rename_reserved_names(upgrade);  // first, so that the author's names have the first pick
  upgrade_hints(upgrade);
  upgrade_samplers(upgrade);  // makes the copies of functions that the rest edit
  upgrade_lenient_forms(upgrade);
  upgrade_literals(upgrade);
  const std::string_view type = upgrade.syntax.shader_type;
  (type == "spatial" ? upgrade_spatial : type == "particles" ? upgrade_particles : upgrade_canvas_item)(upgrade);
  upgrade_builtins(upgrade);      // after the passes that settle uses of built-ins
  upgrade_render_modes(upgrade);  // after those that add modes
  lower_early_returns(upgrade);   // last, so that all prologues and epilogues lie outside its loop
}

}  // namespace

std::string find_shader_type(std::string_view bytes) {
  if (bytes.find("shader_type") == std::string_view::npos) return {};
  const std::string text = to_text(std::string(bytes));
  const std::vector<hlsl::Token> tokens = lex_godot(text, 1);
  bool is_directive = false;
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (token->starts_line) is_directive = *token == "#";
    if (!is_directive) return std::string(*token == "shader_type" ? token[1].text : "");
  }
  return {};
}

UpgradedShader upgrade_shader(std::string_view bytes, const Surroundings& surroundings) {
  UpgradedShader result{.code = std::string(bytes)};
  const std::string text = with_plain_spaces(bytes);
  const std::string type = find_shader_type(text);
  // Godot 3 has no preprocessor, and none of the other shader types.
  const std::vector<hlsl::Token> tokens = lex_godot(text, 1);
  if (std::find(tokens.begin(), tokens.end(), "#") != tokens.end() || type == "sky" || type == "fog") return result;

  const Syntax syntax(text, surroundings.first_line);
  if (type != "spatial" && type != "canvas_item" && type != "particles") {
    throw Error("godot-syntax", fmt::format("Godot has no shader type '{}'.", type), syntax.origin(1));
  }
  const VersionSigns signs = find_version_signs(syntax);
  if (!signs.godot3 && (signs.godot4 || !surroundings.is_godot3)) return result;

  Upgrade upgrade(syntax, surroundings);
  if (signs.godot3 && signs.godot4) {
    upgrade.warn(
        "godot3-half-upgraded",
        fmt::format("The shader has both Godot 3's '{}' and Godot 4's '{}'. Its maths is taken to be Godot 3's.",
                    syntax.tokens[*signs.godot3].text, syntax.tokens[*signs.godot4].text),
        *signs.godot4);
  }
  run_passes(upgrade);
  result.code = print(upgrade);
  if (bytes.find("\r\n") != std::string_view::npos) result.code = replace_all(result.code, "\n", "\r\n");
  result.was_godot3 = true;
  for (const auto& [symbol, name] : upgrade.new_names) {
    if (symbol->kind == Symbol::Kind::uniform) result.renames.emplace(symbol->name, name);
  }
  const auto is_uniform = [](const Symbol& symbol) { return symbol.kind == Symbol::Kind::uniform; };
  const auto uniform = std::find_if(syntax.symbols.begin(), syntax.symbols.end(), is_uniform);
  if (uniform != syntax.symbols.end()) {
    upgrade.note("godot3-script-call",
                 "Scripts that set its uniforms must call set_shader_parameter in place of set_shader_param.",
                 uniform->token);
  }
  result.diagnostics = std::move(upgrade.diagnostics);
  return result;
}

}  // namespace shaderferry::godot3

#include "godot3/shader/upgrade.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "godot3/shader/vocabulary.h"

namespace shaderferry::godot3 {
namespace {

struct Helper {
  std::string_view name;
  std::string_view code;  // {0} is its name and {1} its parameter's
};

constexpr Helper helper_functions[] = {
    {"flip_y",
     "// Godot 3 counts the screen and viewport textures from the bottom, and Godot 4 from the top.\n"
     "vec2 {0}(vec2 {1}) {{\n\treturn vec2({1}.x, 1.0 - {1}.y);\n}}"},
    {"flip_row",
     "// Godot 3 counts rows from the bottom, and Godot 4 from the top. Z is the texture's height.\n"
     "ivec2 {0}(ivec3 {1}) {{\n\treturn ivec2({1}.x, {1}.z - 1 - {1}.y);\n}}"},
    {"mirror",
     "// Godot 4 has no mirrored repeat.\n"
     "vec2 {0}(vec2 {1}) {{\n\treturn 1.0 - abs(mod({1}, 2.0) - 1.0);\n}}"},
    {"to_godot4_clip",
     "// From Godot 3's clip space, where Y points up and Z runs from -1 (near) to 1, to Godot 4's.\n"
     "mat4 {0}() {{\n\treturn mat4(vec4(1.0, 0.0, 0.0, 0.0), vec4(0.0, -1.0, 0.0, 0.0),\n"
     "\t\t\tvec4(0.0, 0.0, 0.5 * CLIP_SPACE_FAR - 0.5, 0.0), vec4(0.0, 0.0, 0.5 * CLIP_SPACE_FAR + 0.5, 1.0));\n}}"},
    {"to_godot3_clip",
     "// From Godot 4's clip space to Godot 3's, where Y points up and Z runs from -1 (near) to 1.\n"
     "mat4 {0}() {{\n\tfloat {1} = 2.0 / (CLIP_SPACE_FAR - 1.0);\n"
     "\treturn mat4(vec4(1.0, 0.0, 0.0, 0.0), vec4(0.0, -1.0, 0.0, 0.0),\n"
     "\t\t\tvec4(0.0, 0.0, {1}, 0.0), vec4(0.0, 0.0, -1.0 - {1}, 1.0));\n}}"},
};

}  // namespace

Upgrade::Upgrade(const Syntax& parsed, const Surroundings& known) : syntax(parsed), surroundings(known), edits(parsed) {
  for (const Symbol& symbol : syntax.symbols) taken_names_.emplace(symbol.name);
}

std::string Upgrade::name_of(const Symbol& symbol) const {
  const auto renamed = new_names.find(&symbol);
  return renamed == new_names.end() ? std::string(symbol.name) : renamed->second;
}

std::string Upgrade::fresh_name(std::string wanted) {
  const std::string stem = wanted.ends_with('_') ? wanted : wanted + "_";
  for (int number = 1; is_reserved(wanted, syntax.shader_type) || !taken_names_.insert(wanted).second; ++number) {
    wanted = number == 1 ? stem : stem + std::to_string(number);
  }
  return wanted;
}

std::string Upgrade::local_name(const std::string& wanted) {
  std::string& name = local_names_[wanted];
  if (name.empty()) name = fresh_name(wanted);
  return name;
}

FunctionUpgrade& Upgrade::processor(std::string_view name) {
  for (FunctionUpgrade& each : functions) {
    if (each.name == name) return each;
  }
  return functions.emplace_back(FunctionUpgrade{nullptr, std::string(name), Edits(syntax)});
}

bool Upgrade::is_processor(const Function& function) const {
  const std::string_view name = function.symbol->name;
  return name == "vertex" || (syntax.shader_type != "particles" && (name == "fragment" || name == "light"));
}

std::string Upgrade::with_helpers(std::string_view code) {
  std::string result(code);
  for (const Helper& helper : helper_functions) {
    const std::string placeholder = fmt::format("${}", helper.name);
    if (result.find(placeholder) == std::string::npos) continue;
    std::string& name = helper_names_[helper.name];
    if (name.empty()) {
      name = fresh_name(std::string(helper.name));
      const bool hides_global = std::any_of(syntax.symbols.begin(), syntax.symbols.end(), [](const Symbol& symbol) {
        return symbol.is_global_variable() && symbol.name == "p";
      });
      helpers_.push_back(fmt::format(fmt::runtime(helper.code), name, hides_global ? fresh_name("p") : "p"));
    }
    result = replace_all(result, placeholder, name);
  }
  return result;
}

void Upgrade::warn(std::string id, std::string message, int token) {
  report(diagnostics, {Severity::warning, std::move(id), std::move(message), syntax.origin(token)});
}

void Upgrade::note(std::string id, std::string message, int token) {
  report(diagnostics, {Severity::note, std::move(id), std::move(message), syntax.origin(token)});
}

void prefix_operation(Edits& edits, const Expression& value, const std::string& operation) {
  using Kind = Expression::Kind;
  const Kind around = value.parent ? value.parent->kind : Kind::group;
  const bool is_free = around == Kind::group || around == Kind::call || around == Kind::assignment;
  const bool is_whole = value.kind != Kind::binary && value.kind != Kind::conditional && value.kind != Kind::assignment;
  if (!is_whole) edits.wrap(value.range, "(", ")");
  edits.wrap(value.range, is_free ? operation : "(" + operation, is_free ? "" : ")");
}

}  // namespace shaderferry::godot3

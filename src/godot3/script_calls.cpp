#include "godot3/script_calls.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shaderferry::godot3 {
namespace {

constexpr std::pair<std::string_view, std::string_view> script_changes[] = {
    {"set_shader_param(", "set_shader_parameter("},
    {"get_shader_param(", "get_shader_parameter("},
    {"set_default_texture_param(", "set_default_texture_parameter("},
    {"get_default_texture_param(", "get_default_texture_parameter("},
    {"SetShaderParam(", "SetShaderParameter("},
    {"GetShaderParam(", "GetShaderParameter("},
    {"shader_param/", "shader_parameter/"},
    {".shader\"", ".gdshader\""},
};

}  // namespace

Diagnostics find_script_calls(std::string_view script, const std::map<std::string, std::string>& renames) {
  Diagnostics notes;
  int number = 0;
  for (const std::string_view line : split(script, '\n')) {
    ++number;
    if (trim(line).starts_with('#') || trim(line).starts_with("//")) continue;
    for (const auto& [old_text, new_text] : script_changes) {
      const size_t at = line.find(old_text);
      if (at == std::string_view::npos) continue;
      std::string message = fmt::format("Change `{}` to `{}`", old_text, new_text);
      const size_t name_start = std::min(line.find_first_not_of(" \"'", at + old_text.size()), line.size());
      const auto renamed =
          renames.find(std::string(line.substr(name_start, line.find_first_of("\"':", name_start) - name_start)));
      if (renamed != renames.end())
        message += fmt::format(", and the uniform `{}` to `{}`", renamed->first, renamed->second);
      notes.push_back(
          {Severity::note,
           "godot3-script-call",
           message + ".",
           {.line = number, .column = static_cast<int>(at + 1), .length = static_cast<int>(old_text.size())}});
    }
  }
  return notes;
}

}  // namespace shaderferry::godot3

// Godot 3 resets a restarting particle, runs vertex() and then moves it. Godot 4 resets nothing, moves it first, and
// runs start() and process().
#include <fmt/core.h>

#include "godot3/shader/upgrade.h"

namespace shaderferry::godot3 {

void upgrade_particles(Upgrade& upgrade) {
  const Syntax& syntax = upgrade.syntax;
  if (!syntax.find_function("vertex")) return;
  FunctionUpgrade& process = upgrade.processor("vertex");
  process.name = "process";
  if (syntax.uses("VELOCITY") && !syntax.has_render_mode("disable_velocity")) {
    upgrade.added_render_modes.emplace_back("disable_velocity");
    process.epilogue.emplace_back("TRANSFORM[3].xyz += VELOCITY * DELTA; // Godot 3 moves the particle last");
  }
  if (syntax.has_render_mode("keep_data")) return;
  const std::pair<std::string_view, std::string_view> resets[] = {
      {"COLOR", "vec4(1.0)"}, {"VELOCITY", "vec3(0.0)"}, {"CUSTOM", "vec4(0.0)"}, {"TRANSFORM", "mat4(1.0)"}};
  for (const auto& [name, value] : resets) {
    if (syntax.uses(name) || (name == "TRANSFORM" && syntax.uses("VELOCITY"))) {
      upgrade.processor("start").prologue.push_back(fmt::format("{} = {};", name, value));
    }
  }
}

}  // namespace shaderferry::godot3

// The options of each command that runs Godot.
#pragma once

#include <fmt/format.h>

#include <CLI/App.hpp>

#include "engine/godot.h"

namespace shaderferry::cli {

template <typename Target>
void add_renderer_option(CLI::App& parser, Target& target, const std::string& help) {
  std::vector<std::string> names;
  names.reserve(engine::renderers.size());
  for (const engine::Renderer& renderer : engine::renderers) names.emplace_back(renderer.name);
  parser.add_option("--renderer", target, fmt::format("{}. {}", fmt::join(names, ", "), help))
      ->check(CLI::IsMember(names).description(""))
      ->type_name("NAME")
      ->allow_extra_args(false);
}

inline void add_godot_options(CLI::App& parser, engine::GodotOptions& options) {
  parser
      .add_option("--godot", options.program, "Godot 4.5 or later. Default: the variable GODOT, else `godot` on PATH")
      ->type_name("FILE");
  parser
      .add_option("--timeout", options.timeout_seconds,
                  fmt::format("How long Godot may take over one file or frame. Default: {}", options.timeout_seconds))
      ->check(CLI::Range(1, 86400).description(""))
      ->type_name("SECONDS");
}

}  // namespace shaderferry::cli

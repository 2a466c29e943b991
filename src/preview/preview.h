// Pictures, animations, thumbnails and the live window, all drawn by the user's Godot.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/godot.h"
#include "project/convert.h"

namespace shaderferry::preview {

constexpr int max_side = 4096;
constexpr int max_frames = 1000;
constexpr int max_seconds = 3600;  // where Godot's TIME starts again

struct Options {
  std::string input;
  std::string output;  // .png or .gif; empty for the live window, or for thumbnails alone
  project::Options port;
  engine::GodotOptions godot;
  std::string renderer;
  std::string mesh;  // sphere, cube, plane, sprite or a glTF file; empty for what suits the shader
  std::string size;  // N or WIDTHxHEIGHT
  std::string background;
  std::vector<std::string> settings;  // NAME=VALUE
  std::vector<std::string> tweens;    // NAME=FROM:TO
  double time = 0;
  double duration = 2;
  std::optional<int> frames;
  std::string beside;

  /// Gets the diagnostics of each conversion, and Godot's errors in the same form.
  std::function<void(const project::Result&)> on_diagnostics;
  std::function<void(size_t done, size_t total)> on_progress;
  /// Gets what was written, shown or measured, in words.
  std::function<void(const std::string&)> on_line;
};

/// Returns whether all was converted and drawn. Throws for a wrong call, and GodotError.
bool run_preview(const Options& options);

}  // namespace shaderferry::preview

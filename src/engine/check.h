// Has Godot compile every shader and load every material of a conversion.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "engine/godot.h"
#include "project/convert.h"

namespace shaderferry::engine {

struct CheckOptions {
  std::string folder;
  std::set<std::string> renderers;  // empty for all that the machine has
  GodotOptions godot;
  std::function<void(size_t done, size_t total)> on_progress;
};

struct CheckResult {
  /// Godot's errors as diagnostics of the Unity assets, and a warning for each renderer that could not run.
  project::Result findings;
  size_t file_count = 0;
  std::vector<std::string_view> renderer_titles;  // of those that ran
};

/// Throws PathError and GodotError.
CheckResult check(const CheckOptions& options);

}  // namespace shaderferry::engine

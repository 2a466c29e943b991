// The places in a Godot 3 project's scripts that must change along with its shaders.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace shaderferry::godot3 {

/// A note for each such place in a GDScript or C# file. `renames` are those of the project's uniforms.
Diagnostics find_script_calls(std::string_view script, const std::map<std::string, std::string>& renames);

}  // namespace shaderferry::godot3

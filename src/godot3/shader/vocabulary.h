// The words that only one version of Godot's shading language has.
#pragma once

#include <optional>
#include <string_view>

#include "godot3/shader/syntax.h"

namespace shaderferry::godot3 {

/// Godot 4's spelling of a hint, a render mode or a built-in that it lacks. Empty if it has nothing of the kind.
std::optional<std::string_view> new_hint(std::string_view hint);
std::optional<std::string_view> new_render_mode(std::string_view mode);
std::optional<std::string_view> new_builtin_name(std::string_view builtin);

/// Whether Godot 4 has a use of its own for a name that was free in Godot 3.
bool is_reserved(std::string_view name, std::string_view shader_type);
bool is_new_keyword(std::string_view name);

/// Of those that both versions have, and that an author might have written for GLES2.
bool is_builtin_function(std::string_view name);

/// "1f", which Godot 3.2 took for a float.
bool is_whole_float(std::string_view number);

/// For each version, a token that only that version accepts.
struct VersionSigns {
  std::optional<int> godot3;
  std::optional<int> godot4;
};

VersionSigns find_version_signs(const Syntax& syntax);

}  // namespace shaderferry::godot3

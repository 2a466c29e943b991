// Turns the text of a Godot 3 shader into Godot 4's, with the same meaning and the same layout.
#pragma once

#include <compare>
#include <map>
#include <string>
#include <string_view>

#include "base/diagnostic.h"

namespace shaderferry::godot3 {

/// How a texture is read. Godot 3 keeps this with the texture, and Godot 4 with the uniform.
struct TextureFlags {
  bool is_filtered = true;
  bool has_mipmaps = false;
  bool is_anisotropic = false;
  bool repeats = false;
  bool is_mirrored = false;
  bool is_upside_down = false;  // a viewport's picture, which Godot 4 stores the right way up

  auto operator<=>(const TextureFlags&) const = default;
};

/// What the rest of its project says about a shader.
struct Surroundings {
  /// Decides for code that both versions accept.
  bool is_godot3 = false;
  int first_line = 1;
  std::map<std::string, TextureFlags, std::less<>> textures;  // by uniform
  /// Godot 4 hands a canvas_item shader the product of these two. They are set if a node that uses the shader has one.
  bool has_modulate = false;
  bool has_vertex_color = false;
  bool is_in_transparent_viewport = false;
};

struct UpgradedShader {
  std::string code;
  bool was_godot3 = false;                     // if not, `code` is the input
  std::map<std::string, std::string> renames;  // of uniforms
  Diagnostics diagnostics;
};

/// The word after `shader_type`, if a file starts with that after any comments and preprocessor lines. Else empty.
std::string find_shader_type(std::string_view bytes);

/// Throws Error if there can be no port.
UpgradedShader upgrade_shader(std::string_view bytes, const Surroundings& surroundings);

}  // namespace shaderferry::godot3

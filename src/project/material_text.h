// A port and its values as a ShaderMaterial resource.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>

#include "port/port.h"

namespace shaderferry::project {

/// By Unity name. What is missing keeps the shader's default.
struct MaterialValues {
  std::map<std::string, std::array<float, 4>> numbers;
  std::map<std::string, std::string> textures;  // res:// paths
};

/// The Godot class that a sampler type takes: "Texture2D", "Cubemap"... Empty for other types.
std::string_view texture_class(std::string_view uniform_type);

/// The passes become a next_pass chain. `shaders` has the res:// path of each.
std::string material_text(std::span<const PortedPass> passes, std::span<const std::string> shaders,
                          const MaterialValues& values);

}  // namespace shaderferry::project

// A port and its values as a ShaderMaterial resource.
#pragma once

#include <array>
#include <map>
#include <set>
#include <span>
#include <string>

#include "port/port.h"

namespace shaderferry::project {

/// By Unity name. What is missing keeps the shader's default.
struct MaterialValues {
  std::map<std::string, std::array<float, 4>> numbers;
  std::map<std::string, std::string> textures;  // res:// paths
  std::string sprite;                           // a texture that no uniform takes, kept as metadata
};

/// The Godot class that a sampler type takes: "Texture2D", "Cubemap"... Empty for other types.
std::string_view texture_class(std::string_view uniform_type);

/// A port with its values. The passes become a next_pass chain.
struct MaterialChain {
  std::span<const PortedPass> passes;
  std::span<const std::string> shaders;  // the res:// path of each pass
  MaterialValues values;
};

/// `chains[i]` is the material with `switches[n]` on where bit n of i is set, and `current` is the one that it starts
/// as. With any switches, all go into its metadata, for the helper script.
std::string material_text(std::span<const MaterialChain> chains, size_t current, const std::set<std::string>& switches);

}  // namespace shaderferry::project

// The part of a material that changes a port's code rather than its parameters.
#pragma once

#include <array>
#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace shaderferry::unity {

enum class Filter { point, bilinear, trilinear };
enum class Wrap { repeat, clamp, mirror, mirror_once };

struct SamplerState {
  Filter filter = Filter::bilinear;
  Wrap wrap_u = Wrap::repeat;
  Wrap wrap_v = Wrap::repeat;

  auto operator<=>(const SamplerState&) const = default;
};

/// What a texture's .meta says about how it is read.
struct TextureSettings {
  SamplerState sampler;
  bool has_mipmaps = true;
  bool is_srgb = true;
  bool is_normal_map = false;

  auto operator<=>(const TextureSettings&) const = default;
};

/// As constructed, the shader's own defaults.
struct Variant {
  /// A material's stored keywords. Without them, the properties' defaults enable theirs.
  std::optional<std::set<std::string>> keywords;
  std::map<std::string, float> numbers;             // of the properties that render state names
  std::map<std::string, TextureSettings> textures;  // by property, for those that hold a texture
  /// Of the instanced properties. Godot takes an instance uniform's default from the shader, not from the material.
  std::map<std::string, std::array<float, 4>> instance_defaults;
  std::optional<int> queue;

  bool operator==(const Variant&) const = default;
};

}  // namespace shaderferry::unity

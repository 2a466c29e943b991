// A .mat file's contents.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace shaderferry::unity {

/// An object in another asset.
struct Reference {
  std::string guid;  // 32 digits in lower case; empty for none
  int64_t file_id = 0;

  /// One of the shaders or textures that come with the editor.
  bool is_built_in() const { return guid.starts_with("0000000000000000"); }

  auto operator<=>(const Reference&) const = default;
};

struct TextureSlot {
  Reference texture;
  std::array<float, 4> tiling_and_offset{1, 1, 0, 0};

  bool operator==(const TextureSlot&) const = default;
};

/// Values are as stored, and include those that earlier shaders left behind.
struct Material {
  std::string name;
  Reference shader;
  Reference parent;  // of a material variant
  std::set<std::string> keywords;
  std::map<std::string, float> numbers;
  std::map<std::string, std::array<float, 4>> vectors;  // colours too
  std::map<std::string, TextureSlot> textures;
  std::optional<int> queue;
  bool overrides_queue = false;  // of its parent
  bool is_instanced = false;
  std::map<std::string, std::string> tags;
  std::set<std::string> disabled_passes;  // light modes, in lower case

  bool operator==(const Material&) const = default;
};

}  // namespace shaderferry::unity

// What a project's materials and nodes say about its shaders.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "godot3/resource/file_set.h"
#include "godot3/upgrade_shader.h"

namespace shaderferry::godot3 {

/// The uniform that a property of a Godot 3 ShaderMaterial sets. Empty for any other property.
std::string_view parameter_name(std::string_view property);

class Survey {
 public:
  /// `resources` are all the .tres and .tscn files to go by.
  Survey(FileSet& files, const std::vector<const File*>& resources);

  Surroundings surroundings(const Object& shader) const;

  /// Nothing for a texture of which the files do not tell. `is_3d` is whether a spatial shader reads it.
  std::optional<TextureFlags> flags_of(const Object& texture, bool is_3d) const;

  /// Whether an image file is read with mipmaps.
  bool needs_mipmaps(const File& image) const { return mipmapped_.contains(&image); }

  bool is_3d(const Object& shader) const;

 private:
  void add_material(const Object& material);
  void add_node(const Object& node);
  std::optional<TextureFlags> take_flags(const Object& texture, bool is_3d);

  struct Use {
    std::map<std::string, std::map<TextureFlags, int>> flag_counts;  // by uniform
    bool has_modulate = false;
    bool has_vertex_color = false;
    bool is_in_transparent_viewport = false;
  };

  FileSet& files_;
  std::map<Object, Use> uses_;
  std::map<std::string, std::map<const File*, bool>> viewports_;  // by node path and scene: whether it flips itself
  std::set<std::pair<const File*, std::string>> transparent_viewports_;
  std::set<const File*> mipmapped_;
  mutable std::map<Object, bool> is_3d_;
};

}  // namespace shaderferry::godot3

// Sorting what a material stores into what changes a port's code and what only sets its parameters.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

#include "assets/meta.h"
#include "port/port.h"
#include "project/texture_store.h"
#include "unity/material.h"
#include "unity/shader.h"

namespace shaderferry::project {

/// All that decides a port's code, besides the shader and the options.
struct Recipe {
  unity::Variant variant;
  std::set<std::string> disabled_passes;
  std::optional<unity::SurfaceOptions> surface_options;  // if they are not the graph's, which must then be read again

  /// The same text for equal recipes, and different text for others.
  std::string key() const;

  /// The shader as this recipe sees it.
  unity::Shader applied_to(unity::Shader shader) const;
};

struct BoundTexture {
  unity::Reference reference;
  bool is_only_a_default = false;  // each material brings its own
};

struct Binding {
  Recipe recipe;
  std::map<std::string, std::array<float, 4>> numbers;  // by Unity name, tiling and offset included
  std::map<std::string, BoundTexture> textures;
};

/// A shader that materials are bound to.
struct BindingTarget {
  const unity::Shader& shader;
  const assets::ShaderImport& import;
  const TextureStore& textures;
  const std::set<std::string>& forced_keywords;
  /// Its port without a material, which tells what it declares. Null if there is none.
  const Port* plain_port = nullptr;
};

/// What Unity's "Create > Material" would make of the shader: no values, and the keywords of its defaults.
unity::Material default_material(const unity::Shader& shader);

/// Leaves out what the shader has no use for. `user` is the asset that `material` came from.
Binding bind(const BindingTarget& target, const unity::Material& material, const assets::Asset& user);

/// Whether turning a keyword on or off can make a difference to the shader.
bool responds_to(const BindingTarget& target, const std::string& keyword);

}  // namespace shaderferry::project

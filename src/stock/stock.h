// The shaders that come with Unity and its pipelines, which materials name but projects do not hold.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "port/port.h"
#include "unity/material.h"
#include "unity/sources.h"

namespace shaderferry::stock {

/// A StandardMaterial3D.
struct StandardMaterial {
  std::vector<std::pair<std::string, std::string>> fields;    // with values in Godot's syntax: project/resource_text.h
  std::vector<std::pair<std::string, std::string>> textures;  // a field, and the Unity property whose texture it takes
  std::map<std::string, std::string> renames;                 // from Unity's properties to fields, for the report
};

/// The import settings of the textures that a material really has, by property.
using BoundTextures = std::map<std::string, unity::TextureSettings>;

struct StockShader {
  std::string name;  // "Universal Render Pipeline/Lit"

  /// Our ShaderLab version, which is ported like a user's. Without one, its materials fail.
  unity::SourcePointer source;

  /// Given to each of its materials. Where there is no source, an error here says what to use in Godot.
  Diagnostics diagnostics;

  /// If set, runs first on each material, to do what Unity's upgraders would and to add diagnostics that depend on it.
  std::function<void(unity::Material& material, Diagnostics& diagnostics)> prepare;

  /// If set, gives a StandardMaterial3D for each material of which one can say exactly the same.
  std::function<std::optional<StandardMaterial>(const unity::Material& material, const BoundTextures& textures,
                                                const PortOptions& options)>
      as_standard_material;
};

/// Null if there is none. The result lasts as long as the program, and is the same object for the same shader.
const StockShader* find_shader(const unity::Reference& reference);
const StockShader* find_shader(std::string_view name);

}  // namespace shaderferry::stock

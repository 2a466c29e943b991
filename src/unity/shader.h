// A Unity shader as both readers deliver it: properties, and the passes that make the picture.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "unity/render_state.h"
#include "unity/surface_options.h"

namespace shaderferry::unity {

/// Of a shader, and of the uniforms that a program reads. Godot has room for 4,096 vectors.
constexpr size_t max_properties = 8192;

enum class PropertyKind { number, color, vector, texture_2d, texture_2d_array, texture_3d, cubemap };

/// What a sampler reads when no texture is assigned.
enum class DefaultTexture { white, black, grey, linear_grey, bump, red };

enum class PropertyScope { material, instance, global };

struct EnumEntry {
  std::string label;
  int value = 0;
};

struct Property {
  std::string name;                       // the reference name, which materials and scripts use
  std::string identifier;                 // its name in the program, where `name` is not legal HLSL; else empty
  std::vector<std::string> former_names;  // under which older materials store it
  std::string label;
  std::string group;  // the [Header] or category that it stands under
  PropertyKind kind = PropertyKind::number;
  PropertyScope scope = PropertyScope::material;

  std::array<float, 4> value{};  // as stored, before any colour conversion
  std::optional<std::array<float, 2>> range;
  bool is_whole = false;   // Int, Integer, [IntRange]
  bool is_toggle = false;  // a check box
  std::vector<EnumEntry> choices;
  bool is_hdr = false;    // a colour that is stored linear
  bool is_gamma = false;  // [Gamma]: decoded from sRGB in a linear project
  bool is_hidden = false;

  /// keywords[i] is enabled when the value is i; an empty name stands for none. A toggle has two.
  std::vector<std::string> keywords;
  /// The program reads this property in place of its keywords, so a material's keywords decide the value.
  bool follows_keywords = false;

  DefaultTexture default_texture = DefaultTexture::white;
  std::string texture_guid;  // the texture that the shader itself assigns
  bool is_normal_map = false;
  bool is_main_texture = false;

  bool is_texture() const { return kind >= PropertyKind::texture_2d; }

  /// Whether Unity converts it as a colour. It hands a global to the shader as the script set it.
  bool is_material_color() const { return kind == PropertyKind::color && scope != PropertyScope::global; }

  /// The keyword that its default value enables. Empty for none.
  std::string default_keyword() const {
    const float choice = is_toggle && value[0] != 0 ? 1 : value[0];
    return choice >= 0 && choice < static_cast<float>(keywords.size()) ? keywords[static_cast<size_t>(choice)] : "";
  }
};

/// The property that a program knows by this name, or null.
inline const Property* find_property(std::span<const Property> properties, std::string_view identifier) {
  for (const Property& each : properties) {
    if ((each.identifier.empty() ? each.name : each.identifier) == identifier) return &each;
  }
  return nullptr;
}

/// A stretch of HLSL, with where it came from.
struct Chunk {
  std::string text;
  std::string file;  // SourceFile::path, from which its includes are found
  int first_line = 1;
  /// Set for code that shaderferry wrote, which may use the extensions in docs/library.md.
  bool is_generated = false;
  /// For code written from a graph: the node that each line stands for, as in Origin::node.
  std::vector<std::string> line_nodes;
};

/// HLSL that either names its entry points (#pragma vertex, fragment or surface) or defines sf_fragment() and,
/// if it needs one, sf_vertex().
struct Program {
  std::vector<Chunk> chunks;  // CGINCLUDE blocks first
  bool is_cg = false;         // CGPROGRAM, which has implicit includes
};

struct Pass {
  std::string name;
  std::string light_mode;  // in lower case; empty if untagged
  RenderState state;
  Program program;
  /// The ForwardAdd pass that goes with this one, and its state.
  std::optional<Program> additive_program;
  RenderState additive_state;
  Origin origin;
};

/// What a shader is made to draw on.
enum class Usage { mesh, sprite, ui, image_effect, sky, decal };

struct Shader {
  std::string name;
  std::string file;
  std::vector<Property> properties;
  std::vector<Pass> passes;                // in drawing order; never empty
  std::vector<std::string> grab_textures;  // the names that its GrabPasses fill
  int queue = 2000;
  bool casts_shadows = true;
  std::optional<SurfaceOptions> surface_options;  // if its materials have their own
  Usage usage = Usage::mesh;
  std::string usage_reason;  // "it has the tag CanUseSpriteAtlas"
  Diagnostics diagnostics;
};

}  // namespace shaderferry::unity

// What an asset's .meta file tells Unity's importer.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "assets/node.h"
#include "unity/variant.h"

namespace shaderferry::assets {

enum class TextureShape { flat, cube, array, volume };

/// Where a channel of the imported texture comes from. The first ten have Unity's values.
enum class Channel { r, g, b, a, inverse_r, inverse_g, inverse_b, inverse_a, zero, one, grey };

struct TextureImport {
  unity::TextureSettings settings;
  TextureShape shape = TextureShape::flat;
  int columns = 1;  // of an array or a volume
  int rows = 1;
  bool is_mirror_ball = false;  // a cubemap's source
  bool is_convolved = false;    // a cubemap, blurred for diffuse light
  std::array<Channel, 4> channels{Channel::r, Channel::g, Channel::b, Channel::a};
  std::optional<float> bumpiness;  // set if the file is a height map to be turned into normals
  bool bleeds_color = false;       // into transparent texels
  bool is_compressed = false;
  int max_size = 0;  // 0 for any
};

/// From the root of a texture's .meta. Throws Error.
TextureImport read_texture_import(const Node& meta);

/// From a Cubemap object, which holds its own settings.
TextureImport read_cubemap_settings(const Node& cubemap);

/// The textures that a shader's import settings assign, by property.
struct ShaderImport {
  std::map<std::string, unity::Reference> default_textures;
  std::map<std::string, unity::Reference> fixed_textures;  // which no material can change
};

ShaderImport read_shader_import(const Node& meta);

/// The value of a `key: value` line, for the files of which a project has too many to parse.
std::string_view line_value(std::string_view text, std::string_view key);

/// In lower case; empty if the asset at `path` has none.
std::string read_guid(const std::string& path);

/// The parsed .meta of the asset at `path`; empty if there is none. Throws Error.
Node read_meta(const std::string& path);

}  // namespace shaderferry::assets

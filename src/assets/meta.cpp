#include "assets/meta.h"

#include <algorithm>

#include "assets/files.h"
#include "base/text.h"

namespace shaderferry::assets {
namespace {

enum TextureType { normal_map_type = 1, single_channel_type = 10 };

/// Unity writes -1 for a setting that was left alone.
template <typename Enum>
Enum enum_value(const Node& node, Enum last, Enum fallback) {
  const int64_t value = node.integer(-1);
  return value < 0 || value > static_cast<int64_t>(last) ? fallback : static_cast<Enum>(value);
}

unity::SamplerState sampler_state(const Node& filter, const Node& wrap, const Node& wrap_u, const Node& wrap_v) {
  using enum unity::Wrap;
  const unity::Wrap both = enum_value(wrap, mirror_once, repeat);
  return {enum_value(filter, unity::Filter::trilinear, unity::Filter::bilinear), enum_value(wrap_u, mirror_once, both),
          enum_value(wrap_v, mirror_once, both)};
}

TextureShape shape_of(const Node& importer) {
  const int64_t old_shape = importer["generateCubemap"].integer(0) != 0 ? 2 : 1;
  switch (importer["textureShape"].integer(old_shape)) {
    case 2: return TextureShape::cube;
    case 4: return TextureShape::array;
    case 8: return TextureShape::volume;
    default: return TextureShape::flat;
  }
}

std::array<Channel, 4> channels_of(const Node& importer, bool is_normal_map) {
  using enum Channel;
  std::array<Channel, 4> channels{r, g, b, a};
  if (const Node* swizzle = importer.find("swizzle")) {
    for (size_t i = 0; i < channels.size(); ++i) {
      channels[i] = static_cast<Channel>(std::min<int64_t>(swizzle->integer(0) >> 8 * i & 0xFF, static_cast<int>(one)));
    }
  }
  if (is_normal_map) {
    constexpr int inverse_flag = 4;
    if (importer["bumpmap"]["flipGreenChannel"].integer(0) != 0 && channels[1] < zero) {
      channels[1] = static_cast<Channel>(static_cast<int>(channels[1]) ^ inverse_flag);
    }
    return channels;
  }
  const int64_t alpha_usage = importer["alphaUsage"].integer(importer["grayScaleToAlpha"].integer(0) != 0 ? 2 : 1);
  if (alpha_usage != 1) std::replace(channels.begin(), channels.end(), a, alpha_usage == 0 ? one : grey);
  if (importer["textureType"].integer(0) != single_channel_type) return channels;
  const bool is_red = importer["singleChannelComponent"].integer(0) == 1;
  return is_red ? std::array{channels[0], zero, zero, one} : std::array{zero, zero, zero, channels[3]};
}

const Node& default_platform(const Node& importer) {
  for (const Node& platform : importer["platformSettings"].children) {
    if (platform["buildTarget"].text == "DefaultTexturePlatform") return platform;
  }
  return importer;
}

int bounded(const Node& node, int least, int most) {
  return static_cast<int>(std::clamp<int64_t>(node.integer(least), least, most));
}

std::map<std::string, unity::Reference> textures_by_property(const Node& list) {
  std::map<std::string, unity::Reference> textures;
  for (const Node& item : list.children) {
    for (const Node& entry : item.children) {
      if (unity::Reference texture = entry.reference(); !texture.guid.empty()) textures[entry.key] = std::move(texture);
    }
  }
  return textures;
}

}  // namespace

TextureImport read_texture_import(const Node& meta) {
  const Node& importer = meta[meta.find("TextureImporter") != nullptr ? "TextureImporter" : "IHVImageFormatImporter"];
  const Node& sampling = importer["textureSettings"];
  const Node& mipmaps = importer["mipmaps"];
  const Node& bump = importer["bumpmap"];
  const int64_t type = importer["textureType"].integer(0);
  const bool is_old = importer.find("textureShape") == nullptr;

  TextureImport result;
  unity::TextureSettings& settings = result.settings;
  settings.sampler = sampler_state(sampling["filterMode"], sampling["wrapMode"], sampling["wrapU"], sampling["wrapV"]);
  settings.has_mipmaps = mipmaps["enableMipMap"].integer(1) != 0;
  settings.is_normal_map = type == normal_map_type || (is_old && bump["externalNormalMap"].integer(0) != 0);
  const int64_t old_is_srgb = mipmaps["linearTexture"].integer(0) == 0 ? 1 : 0;
  const bool says_srgb = mipmaps["sRGBTexture"].integer(importer["sRGBTexture"].integer(old_is_srgb)) != 0;
  settings.is_srgb = says_srgb && !settings.is_normal_map && type != single_channel_type;

  constexpr int max_side = 16384;
  result.shape = shape_of(importer);
  result.columns = bounded(importer["flipbookColumns"], 1, max_side);
  result.rows = bounded(importer["flipbookRows"], 1, max_side);
  const int64_t mapping = importer["generateCubemap"].integer(0);
  result.is_mirror_ball = mapping == 1 || mapping == 3 || mapping == 4;
  result.is_convolved = importer["cubemapConvolution"].integer(0) == 2;
  result.channels = channels_of(importer, settings.is_normal_map);
  if (settings.is_normal_map && bump["convertToNormalMap"].integer(0) != 0) {
    result.bumpiness = bump["heightScale"].number(0.25F);
  }
  result.bleeds_color = importer["alphaIsTransparency"].integer(0) != 0 && !settings.is_normal_map;
  const Node& platform = default_platform(importer);
  result.is_compressed =
      platform["textureCompression"].integer(platform["textureFormat"].integer(0) == -1 ? 1 : 0) != 0;
  result.max_size = bounded(platform["maxTextureSize"], 0, max_side);
  return result;
}

TextureImport read_cubemap_settings(const Node& cubemap) {
  const Node& sampling = cubemap["m_TextureSettings"];
  TextureImport result{.shape = TextureShape::cube};
  result.settings.sampler =
      sampler_state(sampling["m_FilterMode"], sampling["m_WrapMode"], sampling["m_WrapU"], sampling["m_WrapV"]);
  result.settings.has_mipmaps = cubemap["m_MipCount"].integer(1) > 1 || cubemap["m_MipMap"].integer(0) != 0;
  result.settings.is_srgb = cubemap["m_ColorSpace"].integer(1) != 0;
  return result;
}

ShaderImport read_shader_import(const Node& meta) {
  const Node& importer = meta["ShaderImporter"];
  return {textures_by_property(importer["defaultTextures"]), textures_by_property(importer["nonModifiableTextures"])};
}

std::string_view line_value(std::string_view text, std::string_view key) {
  const size_t at = text.find(key);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + key.size());
  return trim(text.substr(0, text.find_first_of("\r\n")));
}

std::string read_guid(const std::string& path) {
  constexpr size_t header_size = 512;
  const std::string header = read_start(path + ".meta", header_size).value_or("");
  return to_lower(replace_all(line_value(header, "guid:"), "\"", ""));
}

Node read_meta(const std::string& path) {
  std::optional<std::string> bytes = read_start(path + ".meta", max_text_size);
  return bytes ? parse_yaml(to_source_text(std::move(*bytes))) : Node();
}

}  // namespace shaderferry::assets

#include "project/import_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "project/settings_text.h"

namespace shaderferry::project {
using assets::TextureImport;
using assets::TextureShape;
namespace {

/// Lossless, as packed channels and normals need, except for a large colour texture that Unity compressed too.
Settings import_parameters(const TextureImport& import, const std::optional<texture::ImageInfo>& info) {
  constexpr int least_compressed_side = 512;
  const unity::TextureSettings& settings = import.settings;
  const bool is_compressed = import.is_compressed && settings.is_srgb && settings.has_mipmaps &&
                             settings.sampler.filter != unity::Filter::point && info &&
                             std::min(info->width, info->height) >= least_compressed_side;
  Settings parameters = {{"compress/mode", is_compressed ? "2" : "0"},
                         {"mipmaps/generate", settings.has_mipmaps ? "true" : "false"}};
  if (import.shape == TextureShape::flat) {
    parameters["compress/normal_map"] = "2";  // never drop blue and alpha
    parameters["detect_3d/compress_to"] = "0";
    parameters["process/fix_alpha_border"] = import.bleeds_color ? "true" : "false";
    parameters["process/size_limit"] = std::to_string(import.max_size);
    parameters["roughness/mode"] = "1";  // never alter a channel that is read as roughness
  } else if (import.shape == TextureShape::cube) {
    parameters["slices/arrangement"] = "0";  // one column
  } else {
    parameters["slices/horizontal"] = std::to_string(import.columns);
    parameters["slices/vertical"] = std::to_string(import.rows);
  }
  return parameters;
}

}  // namespace

void write_import_file(const std::string& resource, const TextureImport& import,
                       const std::optional<texture::ImageInfo>& info, OutputFolder& output) {
  const Settings parameters = import_parameters(import, info);
  constexpr std::array importers = {"texture", "cubemap_texture", "2d_array_texture", "3d_texture"};
  const Settings remap = {{"importer", fmt::format("\"{}\"", importers.at(static_cast<size_t>(import.shape)))}};
  const auto with_ours = [&](std::string_view text) {
    return with_settings(with_settings(text, "remap", remap), "params", parameters);
  };
  const std::string path = resource + ".import";
  const uint64_t wanted = hash_of(with_ours(""));
  const std::optional<std::string> present = assets::read_start(output.disk_path(path), assets::max_text_size);
  if (!present || !output.is_recorded(path, wanted)) output.replace(path, with_ours(present.value_or("")));
  output.record(path, wanted);
}

}  // namespace shaderferry::project

#include "project/texture_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "base/text.h"
#include "project/settings_text.h"
#include "texture/pixels.h"

namespace shaderferry::project {
namespace {

using assets::Channel;
using assets::TextureImport;
using assets::TextureShape;

bool is_one_of(std::string_view extension, std::initializer_list<std::string_view> list) {
  return std::find(list.begin(), list.end(), extension) != list.end();
}

bool changes_channels(const TextureImport& import, bool has_alpha) {
  const auto [r, g, b, a] = import.channels;
  return r != Channel::r || g != Channel::g || b != Channel::b || (a != Channel::a && (a != Channel::one || has_alpha));
}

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

/// Godot rewrites an .import file, and the user may tune it. So our entries are set only when they have changed.
void write_import_file(const std::string& resource, TextureShape shape, Settings parameters, OutputFolder& output) {
  constexpr std::array importers = {"texture", "cubemap_texture", "2d_array_texture", "3d_texture"};
  const Settings remap = {{"importer", fmt::format("\"{}\"", importers.at(static_cast<size_t>(shape)))}};
  const auto with_ours = [&](std::string_view text) {
    return with_settings(with_settings(text, "remap", remap), "params", parameters);
  };
  const std::string path = resource + ".import";
  const uint64_t wanted = hash_of(with_ours(""));
  const std::optional<std::string> present = assets::read_start(output.disk_path(path), assets::max_text_size);
  if (!present || !output.is_recorded(path, wanted)) output.replace(path, with_ours(present.value_or("")));
  output.record(path, wanted);
}

template <typename Sample>
void apply_import(texture::Image<Sample> image, const TextureImport& import, const std::string& path,
                  Diagnostics& diagnostics) {
  if constexpr (std::is_same_v<Sample, uint8_t>) {
    if (import.bumpiness) texture::heights_to_normals(image, *import.bumpiness);
  }
  if (changes_channels(import, true)) texture::remap_channels(image, import.channels);
  if (import.shape == TextureShape::cube) {
    const bool is_ball = import.is_mirror_ball || texture::looks_like_mirror_ball(image.width(), image.height());
    if (is_ball) {
      report(diagnostics, {Severity::warning, "texture-differs", "It is a mirror ball, and may face another way."});
    }
    image = texture::cube_faces(image, is_ball, import.max_size);
  }
  texture::write_image(image, path);
}

void convert_image(const std::string& source, const TextureImport& import, const std::string& path,
                   Diagnostics& diagnostics) {
  // Large images take turns, so that memory does not grow with the number of threads.
  static std::mutex large_image_mutex;
  constexpr uintmax_t large_file_size = 1 << 20;
  std::unique_lock turn(large_image_mutex, std::defer_lock);
  if (std::filesystem::file_size(assets::to_path(source)) > large_file_size) turn.lock();

  if (equals_ignoring_case(assets::extension_of(source), ".cubemap")) {
    texture::write_image(texture::stored_cube_faces(read_legacy_cubemap(source)), path);
  } else if (is_float_image(source)) {
    apply_import(texture::read_float_image(source), import, path, diagnostics);
  } else {
    apply_import(texture::read_image(source), import, path, diagnostics);
  }
}

/// Converting is slow, so the record also remembers from what each converted file was made.
std::string write_converted(const std::string& source, const TextureImport& import, const std::string& path,
                            OutputFolder& output, Diagnostics& diagnostics) {
  const std::string key = "source of " + output.resource_path(path);
  const uint64_t recipe = hash_of(fmt::format("{} {} {}", SHADERFERRY_VERSION, hash_of_file(source).value_or(0),
                                              hash_of_file(source + ".meta").value_or(0)));
  if (output.is_recorded(key, recipe) && output.confirm(path)) return output.resource_path(path);

  const std::string converted = assets::join(output.make_scratch_folder(), "image");
  convert_image(source, import, converted, diagnostics);
  std::string resource = output.copy(path, converted, diagnostics);
  std::filesystem::remove(assets::to_path(converted));
  if (diagnostics.empty()) output.record(key, recipe);
  return resource;
}

}  // namespace

bool is_float_image(std::string_view path) { return is_one_of(to_lower(assets::extension_of(path)), {".exr", ".hdr"}); }

assets::Node read_legacy_cubemap(const std::string& path) {
  constexpr int cubemap_class = 89;
  auto cubemap = assets::find_text_object(assets::to_source_text(assets::read_bytes(path)), cubemap_class);
  if (!cubemap) throw Error("damaged-file", "The file holds no cubemap.");
  return std::move(*cubemap);
}

std::string write_texture_file(const std::string& source, const TextureImport& import, const std::string& stem,
                               OutputFolder& output, Diagnostics& diagnostics) {
  constexpr size_t header_size = 64;
  const std::string header = assets::read_start(source, header_size).value_or("");
  assets::refuse_lfs_pointer(header);
  const std::string extension = to_lower(assets::extension_of(source));
  if (extension == ".dds") return output.copy(stem + extension, source, diagnostics);  // Godot loads these directly

  // Unity goes by a file's contents, and Godot by its extension.
  const bool is_as_named = extension == ".png"                       ? header.starts_with("\x89PNG")
                           : is_one_of(extension, {".jpg", ".jpeg"}) ? header.starts_with("\xFF\xD8")
                                                                     : is_one_of(extension, {".tga", ".bmp", ".hdr"});
  const std::optional<texture::ImageInfo> info = texture::read_image_info(source);
  const bool is_readable = (is_as_named && info) || (extension == ".exr" && header.starts_with("\x76\x2F\x31\x01"));
  // Forward+ and Mobile do not decode a texture of one or two channels from sRGB.
  const bool needs_widening = info && info->is_grey && import.settings.is_srgb;
  const bool is_changed = import.shape == TextureShape::cube || import.bumpiness || needs_widening ||
                          changes_channels(import, info && info->has_alpha);

  std::string resource;
  if (is_readable && !is_changed) {
    resource = output.copy(stem + extension, source, diagnostics);
  } else if (header.starts_with("RIFF") && header.find("WEBP") != std::string::npos && !is_changed) {
    resource = output.copy(stem + extension + ".webp", source, diagnostics);
  } else {
    const std::string_view format = is_float_image(source) ? ".hdr" : ".png";
    const std::string path = fmt::format("{}{}{}", stem, extension, extension == format ? "" : format);
    resource = write_converted(source, import, path, output, diagnostics);
  }
  if (output.is_ours(resource)) write_import_file(resource, import.shape, import_parameters(import, info), output);
  if (import.bumpiness) {
    report(diagnostics,
           {Severity::warning, "texture-differs", "Its normals are made from heights, and their strength may differ."});
  }
  if (import.shape == TextureShape::cube && import.is_convolved) {
    report(diagnostics,
           {Severity::warning, "texture-differs", "Unity blurs it for diffuse light, and here it stays sharp."});
  }
  return resource;
}

std::string write_particle_texture(OutputFolder& output, Diagnostics& diagnostics) {
  const std::string made = assets::join(output.make_scratch_folder(), "image");
  texture::write_image(texture::soft_disc(), made);
  std::string resource = output.copy("shaderferry/stock/particle.png", made, diagnostics);
  write_import_file(resource, TextureShape::flat, import_parameters({}, std::nullopt), output);
  return resource;
}

}  // namespace shaderferry::project

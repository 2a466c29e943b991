#include "project/texture_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "base/path.h"
#include "base/text.h"
#include "project/import_file.h"
#include "texture/cubemap.h"
#include "texture/encode.h"
#include "texture/pixels.h"
#include "texture/remap_png.h"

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

template <typename Sample>
std::string apply_import(texture::Image<Sample> image, const TextureImport& import, Diagnostics& diagnostics) {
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
  return texture::encode(std::move(image));
}

/// Whether Unity's importer does more than read the file.
bool changes_texels(const TextureImport& import, bool has_alpha) {
  return import.shape == TextureShape::cube || import.bumpiness || changes_channels(import, has_alpha);
}

/// The bytes of the file that Godot gets.
std::string convert_image(const std::string& source, const TextureImport& import, Diagnostics& diagnostics) {
  const std::optional<texture::ImageInfo> info = texture::read_image_info(source);
  // Large images take turns, so that memory does not grow with the number of threads.
  static std::mutex large_image_mutex;
  constexpr uintmax_t large_size = 16 << 20;
  constexpr uintmax_t likely_packing = 16;
  const uintmax_t size = info ? uintmax_t{4} * info->width * info->height
                              : likely_packing * std::filesystem::file_size(assets::to_path(source));
  std::unique_lock turn(large_image_mutex, std::defer_lock);
  if (size > large_size || import.shape == TextureShape::cube) turn.lock();

  if (equals_ignoring_case(extension_of(source), ".cubemap"))
    return texture::encode(texture::stored_cube_faces(read_legacy_cubemap(source)));
  if (is_float_image(source)) return apply_import(texture::read_float_image(source), import, diagnostics);
  if (equals_ignoring_case(extension_of(source), ".png") && import.shape != TextureShape::cube && !import.bumpiness) {
    if (auto png = texture::remap_png(assets::read_bytes(source, texture::max_image_bytes), import.channels))
      return std::move(*png);
  }
  return apply_import(texture::read_image(source), import, diagnostics);
}

/// Converting is slow, so the record also remembers from what each converted file was made.
std::string write_converted(const std::string& source, const TextureImport& import, const std::string& path,
                            OutputFolder& output, Diagnostics& diagnostics) {
  const std::string key = "source of " + output.resource_path(path);
  const uint64_t recipe = hash_of(fmt::format("{} {} {}", SHADERFERRY_VERSION, hash_of_file(source).value_or(0),
                                              hash_of_file(source + ".meta").value_or(0)));
  if (output.is_recorded(key, recipe) && output.confirm(path)) return output.resource_path(path);

  std::string resource = output.write(path, convert_image(source, import, diagnostics), diagnostics);
  if (diagnostics.empty()) output.record(key, recipe);
  return resource;
}

}  // namespace

bool is_float_image(std::string_view path) { return is_one_of(to_lower(extension_of(path)), {".exr", ".hdr"}); }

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
  const std::string extension = to_lower(extension_of(source));
  if (extension == ".dds") return output.copy(stem + extension, source, diagnostics);  // Godot loads these directly

  // Unity goes by a file's contents, and Godot by its extension.
  const bool is_as_named = extension == ".png"                       ? header.starts_with("\x89PNG")
                           : is_one_of(extension, {".jpg", ".jpeg"}) ? header.starts_with("\xFF\xD8")
                                                                     : is_one_of(extension, {".tga", ".bmp", ".hdr"});
  const std::optional<texture::ImageInfo> info = texture::read_image_info(source);
  const bool is_readable = (is_as_named && info) || (extension == ".exr" && header.starts_with("\x76\x2F\x31\x01"));
  // Forward+ and Mobile do not decode a texture of one or two channels from sRGB.
  const bool needs_widening = info && info->is_grey && import.settings.is_srgb;
  const bool is_changed = needs_widening || changes_texels(import, info && info->has_alpha);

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
  if (output.is_ours(resource)) write_import_file(resource, import, info, output);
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
  std::string resource =
      output.write("shaderferry/stock/particle.png", texture::encode(texture::soft_disc()), diagnostics);
  write_import_file(resource, {}, std::nullopt, output);
  return resource;
}

}  // namespace shaderferry::project

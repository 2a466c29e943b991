#include "texture/encode.h"

#include <libdeflate.h>
#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <vector>

#include "base/byte_reader.h"

namespace shaderferry::texture {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1A\n";
enum PngColor : char { png_grey = 0, png_rgb = 2, png_palette = 3, png_rgba = 6 };

std::string big_endian(size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

void add_chunk(std::string& png, std::string_view type, std::string_view data) {
  png.reserve(png.size() + data.size() + 64);
  const size_t start = png.append(big_endian(data.size())).size();
  png.append(type).append(data);
  png += big_endian(libdeflate_crc32(0, &png[start], png.size() - start));
}

/// Each row as PNG stores it: the number of the filter "Up", then its difference from the row above. They take the
/// place of the texels, since a copy would double the memory that a large image needs.
ByteImage::Samples filtered_rows(ByteImage image, size_t stride) {
  std::vector<uint8_t> row(1 + stride, 2);
  size_t y = image.height();
  ByteImage::Samples rows = std::move(image).release(y * row.size());
  while (y-- > 0) {
    const uint8_t* texels = rows.get() + y * stride;
    if (y == 0) std::copy_n(texels, stride, &row[1]);
    if (y > 0) std::transform(texels, texels + stride, texels - stride, &row[1], std::minus<>());
    std::copy(row.begin(), row.end(), rows.get() + y * row.size());
  }
  return rows;
}

using Texel = std::array<uint8_t, 4>;
using Palette = std::array<Texel, 256>;

/// If one channel decides the other three, the texel for each of its values.
std::optional<Palette> palette_by(size_t channel, std::span<const uint8_t> samples) {
  // An entry that is not in use has another number in that channel, so that no texel can match it.
  Palette palette{};
  for (size_t i = 0; i < palette.size(); ++i) palette[i].fill(i == 255 ? 0 : 255);
  for (size_t at = 0; at < samples.size(); at += 4) {
    Texel& entry = palette[samples[at + channel]];
    if (std::memcmp(entry.data(), &samples[at], 4) == 0) continue;
    if (entry[channel] == samples[at + channel]) return std::nullopt;
    std::copy_n(&samples[at], 4, entry.begin());
  }
  if (palette.back()[channel] != 255) palette.back().fill(255);
  return palette;
}

/// A mask or a grey picture is stored as its palette and one channel, which leaves a quarter to compress. Moves that
/// channel to the start of `samples` and gives the palette's chunks, or gives nothing.
std::string index_by_palette(std::span<uint8_t> samples) {
  for (const size_t channel : {0, 3}) {
    const std::optional<Palette> palette = palette_by(channel, samples);
    if (!palette) continue;
    for (size_t i = 0; i < samples.size() / 4; ++i) samples[i] = samples[4 * i + channel];
    std::string colors;
    std::string alphas;
    for (const Texel& entry : *palette) {
      colors.append(entry.begin(), entry.begin() + 3);
      alphas += static_cast<char>(entry[3]);
    }
    std::string chunks;
    add_chunk(chunks, "PLTE", colors);
    if (alphas.find_first_not_of('\xFF') != std::string::npos) add_chunk(chunks, "tRNS", alphas);
    return chunks;
  }
  return {};
}

/// If every texel is opaque, moves their colours to the start of `samples`. Returns whether it did.
bool drop_alpha(std::span<uint8_t> samples) {
  for (size_t at = 3; at < samples.size(); at += 4) {
    if (samples[at] != 255) return false;
  }
  for (size_t i = 0; i < samples.size() / 4; ++i) std::memmove(&samples[3 * i], &samples[4 * i], 4);
  return true;
}

}  // namespace

// libpng compresses with zlib, which takes four times as long as libdeflate.
std::string encode(ByteImage image) {
  const std::string palette = index_by_palette(image.samples());
  const char color = !palette.empty() ? png_palette : drop_alpha(image.samples()) ? png_rgb : png_rgba;
  std::string png(png_signature);
  add_chunk(png, "IHDR", big_endian(image.width()) + big_endian(image.height()) + std::string{8, color, 0, 0, 0});
  png += palette;
  const size_t stride = (color == png_palette ? size_t{1} : color == png_rgb ? 3 : 4) * image.width();
  const size_t size = (1 + stride) * image.height();
  ByteImage::Samples rows = filtered_rows(std::move(image), stride);

  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  const size_t room = libdeflate_zlib_compress_bound(compressor.get(), size);
  const std::unique_ptr<char[]> packed(new char[room]);
  const size_t length = libdeflate_zlib_compress(compressor.get(), rows.get(), size, packed.get(), room);
  rows.reset();
  add_chunk(png, "IDAT", {packed.get(), length});
  add_chunk(png, "IEND", "");
  return png;
}

std::string encode(const FloatImage& image) {
  std::string file;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(bytes), size);
  };
  stbi_write_hdr_to_func(append, &file, image.width(), image.height(), 4, image.at(0, 0));
  return file;
}

std::optional<std::string> grey_png_as_color(std::string_view file) {
  if (!file.starts_with(png_signature)) return std::nullopt;
  ByteReader chunks(file.substr(png_signature.size()), true);
  std::string header;
  std::string texels;
  for (std::string_view type; type != "IEND"; chunks.take(4)) {
    const uint64_t size = chunks.number(4);
    type = chunks.take(4);
    const std::string_view data = chunks.take(size);
    if (type == "IHDR") header = data;
    if (type == "IDAT") texels += data;
    if (type == "tRNS") return std::nullopt;
  }
  constexpr size_t header_size = 13, bits_at = 8, color_at = 9;
  if (header.size() != header_size || header[color_at] != png_grey || header[bits_at] < 1 || header[bits_at] > 8)
    return std::nullopt;
  header[color_at] = png_palette;
  const int brightest = (1 << header[bits_at]) - 1;
  std::string greys;
  for (int level = 0; level <= brightest; ++level) greys.append(3, static_cast<char>(level * 255 / brightest));

  std::string png(png_signature);
  add_chunk(png, "IHDR", header);
  add_chunk(png, "PLTE", greys);
  add_chunk(png, "IDAT", texels);
  add_chunk(png, "IEND", "");
  return png;
}

}  // namespace shaderferry::texture

#include "texture/encode.h"

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <vector>

#include "texture/png.h"

namespace shaderferry::texture {
namespace {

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
/// channel to the start of `samples` and gives the palette's texels, or gives nothing.
std::string index_by_palette(std::span<uint8_t> samples) {
  for (const size_t channel : {0, 3}) {
    const std::optional<Palette> palette = palette_by(channel, samples);
    if (!palette) continue;
    for (size_t i = 0; i < samples.size() / 4; ++i) samples[i] = samples[4 * i + channel];
    std::string texels;
    for (const Texel& entry : *palette) texels.append(entry.begin(), entry.end());
    return texels;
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

std::string encode(ByteImage image) {
  Png png{.width = static_cast<size_t>(image.width()),
          .height = static_cast<size_t>(image.height()),
          .palette = index_by_palette(image.samples())};
  png.color = !png.palette.empty() ? PngColor::palette : drop_alpha(image.samples()) ? PngColor::rgb : PngColor::rgba;
  png.pack({filtered_rows(std::move(image), png.row_size() - 1).get(), png.row_size() * png.height});
  return png_file(png);
}

std::string encode(const FloatImage& image) {
  std::string file;
  const auto append = [](void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(bytes), size);
  };
  stbi_write_hdr_to_func(append, &file, image.width(), image.height(), 4, image.at(0, 0));
  return file;
}

}  // namespace shaderferry::texture

// stb_image reads these files too, but takes every fourth channel for transparency and alters the colours under it.
// That ruins the usual game texture, whose fourth channel is an unrelated mask.
#include <algorithm>
#include <cmath>
#include <vector>

#include "base/byte_reader.h"
#include "texture/image.h"

namespace shaderferry::texture {
namespace {

/// A layer count below zero says that the first extra channel is the transparency of the flattened layers.
bool has_transparency(std::string_view layer_section, size_t length_size) {
  ByteReader layers(layer_section, true);
  if (layers.remaining() < length_size + 2) return false;
  if (layers.number(length_size) != 0) return layers.signed_number(2) < 0;
  const size_t deep_layers = layer_section.find("8BIMLr16");
  if (deep_layers == std::string_view::npos) return false;
  ByteReader block(layer_section.substr(deep_layers), true);
  block.take(8 + length_size);
  return block.signed_number(2) < 0;
}

void unpack_bits(ByteReader& packed, std::string& row, size_t size) {
  row.clear();
  while (row.size() < size) {
    const int64_t run = packed.signed_number(1);
    if (run >= 0) {
      row += packed.take(run + 1);
    } else if (run != -128) {
      row.append(1 - run, packed.take(1)[0]);
    }
  }
}

/// Photoshop flattens transparent layers onto white.
void remove_white_matte(const ByteImage& image) {
  const std::span<uint8_t> samples = image.samples();
  for (size_t i = 0; i < samples.size(); i += 4) {
    const int alpha = samples[i + 3];
    for (size_t c = i; alpha != 0 && alpha != 255 && c < i + 3; ++c) {
      samples[c] = static_cast<uint8_t>(std::clamp(((samples[c] - 255 + alpha) * 255 + alpha / 2) / alpha, 0, 255));
    }
  }
}

}  // namespace

ByteImage decode_photoshop(std::string_view bytes) {
  enum Mode { greyscale = 1, rgb = 3 };
  ByteReader file(bytes, true);
  file.take(4);
  const size_t length_size = file.number(2) == 2 ? 8 : 4;  // version 2 is .psb
  file.take(6);
  const uint64_t channel_count = file.number(2);
  const auto height = static_cast<int64_t>(file.number(4));
  const auto width = static_cast<int64_t>(file.number(4));
  const uint64_t bits = file.number(2);
  const uint64_t mode = file.number(2);
  file.take(file.number(4));  // the palette
  file.take(file.number(4));  // resources
  const bool is_matted = has_transparency(file.take(file.number(length_size)), length_size);
  const uint64_t compression = file.number(2);
  const uint64_t color_count = mode == rgb ? 3 : 1;
  if ((mode != rgb && mode != greyscale) || (bits != 8 && bits != 16) || compression > 1 ||
      channel_count < color_count) {
    throw Error("damaged-file", "Only RGB and greyscale Photoshop files of 8 or 16 bits can be read.");
  }
  check_image_size(width, height, 1);
  if (compression == 1) file.take(channel_count * height * (length_size / 2));  // the length of each row
  const size_t sample_size = bits / 8;
  constexpr int64_t best_packing = 64;
  if (width * height / best_packing > static_cast<int64_t>(file.remaining())) file.take(file.remaining() + 1);

  ByteImage image(width, height);
  std::fill(image.samples().begin(), image.samples().end(), 255);
  std::string row;
  for (uint64_t channel = 0; channel < std::min(channel_count, color_count + 1); ++channel) {
    const size_t first = channel == color_count ? 3 : channel;
    const size_t copies = mode == greyscale && channel == 0 ? 3 : 1;
    for (int y = 0; y < height; ++y) {
      if (compression == 1) {
        unpack_bits(file, row, width * sample_size);
      } else {
        row = file.take(width * sample_size);
      }
      for (int x = 0; x < width; ++x) std::fill_n(image.at(x, y) + first, copies, row[x * sample_size]);
    }
  }
  if (is_matted) remove_white_matte(image);
  return image;
}

}  // namespace shaderferry::texture

// The chunks of a PNG file. libpng would pack and unpack with zlib, which takes several times as long as ISA-L.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace shaderferry::texture {

enum class PngColor : uint8_t { grey = 0, rgb = 2, palette = 3, grey_alpha = 4, rgba = 6 };

struct Png {
  size_t width = 0;
  size_t height = 0;
  PngColor color = PngColor::rgba;
  int bits = 8;  // of a sample
  bool is_interlaced = false;
  std::string palette;      // RGBA texels
  std::string packed_rows;  // each row is the number of its filter, then its filtered samples

  size_t samples_per_texel() const;
  /// The bytes of one row, where samples have 8 bits.
  size_t row_size() const { return 1 + width * samples_per_texel(); }

  void pack(std::span<const uint8_t> rows);
  /// Unpacks the rows, a few at a time, as long as each passes the test. False too if they are damaged.
  bool all_rows(const std::function<bool(std::span<const uint8_t>)>& test) const;
};

/// Nothing for another kind of file, or one with a palette or a transparent colour. Throws Error if it is cut short.
std::optional<Png> read_png(std::string_view file);

std::string png_file(const Png& png);

}  // namespace shaderferry::texture

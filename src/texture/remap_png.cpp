#include "texture/remap_png.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

#include "texture/pixels.h"
#include "texture/png.h"

namespace shaderferry::texture {
namespace {

using assets::Channel;
using Channels = std::array<Channel, 4>;

bool reads_alpha(Channel channel) { return channel == Channel::a || channel == Channel::inverse_a; }
bool reads_color(Channel channel) {
  return !reads_alpha(channel) && channel != Channel::zero && channel != Channel::one;
}

/// Makes the one channel that is left, a grey level or else alpha, an index into what each of its values becomes.
std::string with_palette(Png png, const Channels& channels, bool is_alpha) {
  const int brightest = (1 << png.bits) - 1;
  const ByteImage texels(brightest + 1, 1);
  for (int level = 0; level <= brightest; ++level) {
    std::fill_n(texels.at(level, 0), 4, level * 255 / brightest);
    if (!is_alpha) texels.at(level, 0)[3] = 255;
  }
  remap_channels(texels, channels);
  png.color = PngColor::palette;
  png.palette.assign(texels.samples().begin(), texels.samples().end());
  return png_file(png);
}

using Row = std::span<const uint8_t>;

/// Channels that are the same after filtering were the same before.
class GreyTest {
 public:
  explicit GreyTest(const Png& png) : mask_(png.row_size() - 1) {
    for (size_t at = 1; at < mask_.size(); at += png.samples_per_texel()) mask_[at] = mask_[at + 1] = 255;
  }

  bool operator()(Row row) const {
    uint8_t difference = 0;
    for (size_t at = 0; at < mask_.size(); ++at) difference |= (row[at] ^ row[at + 1]) & mask_[at];
    return difference == 0;
  }

 private:
  std::vector<uint8_t> mask_;  // of red and green, which must equal what follows. It lets many be tested at once
};

/// Whether the fourth channel is 255 throughout. A filter then leaves 255 less what it predicts from its neighbours.
bool is_opaque(const Png& png) {
  int next_above = 0;
  return png.all_rows([&](Row row) {
    const int above = std::exchange(next_above, 255);
    const auto expected = [&](int left) {
      return 255 - std::array{0, left, above, (left + above) / 2, std::max(left, above)}[row[0]];
    };
    int difference = row[4] ^ expected(0);
    const int others = expected(255);
    for (size_t at = 8; at < row.size(); at += 4) difference |= row[at] ^ others;
    return difference == 0;
  });
}

/// Drops all but `count` channels of each texel, from the `first` on, if every row is sound and passes any test.
template <size_t count>
bool keep_channels(Png& png, size_t first, const std::function<bool(Row)>& test = {}) {
  const auto rows = std::make_unique_for_overwrite<uint8_t[]>((1 + png.width * count) * png.height);
  uint8_t* end = rows.get();
  const bool is_kept = png.all_rows([&](Row row) {
    if (test && !test(row)) return false;
    const size_t step = png.samples_per_texel();
    uint8_t* kept = end;
    *kept++ = row[0];
#pragma GCC unroll 8
    for (size_t x = 0, width = png.width; x < width; ++x, kept += count)
      std::memcpy(kept, &row[1 + first + x * step], count);
    end = kept;
    return true;
  });
  if (is_kept) png.pack({rows.get(), end});
  return is_kept;
}

}  // namespace

std::optional<std::string> remap_png(std::string_view file, const Channels& channels) {
  std::optional<Png> png = read_png(file);
  if (!png || png->bits < 1 || png->bits > 8) return std::nullopt;
  if (png->color == PngColor::grey) return with_palette(std::move(*png), channels, false);

  const size_t count = png->samples_per_texel();
  const bool needs_alpha = count % 2 == 0 && std::ranges::any_of(channels, reads_alpha);
  if (png->bits != 8 || png->is_interlaced || (needs_alpha && std::ranges::any_of(channels, reads_color)))
    return std::nullopt;
  check_image_size(static_cast<int64_t>(png->width), static_cast<int64_t>(png->height), 1);
  const bool only_drops_alpha = channels == Channels{Channel::r, Channel::g, Channel::b, Channel::one};
  if (only_drops_alpha && png->color == PngColor::rgba && is_opaque(*png)) return png_file(*png);
  const bool has_one_left = needs_alpha                          ? keep_channels<1>(*png, count - 1)
                            : png->color == PngColor::grey_alpha ? keep_channels<1>(*png, 0)
                                                                 : keep_channels<1>(*png, 0, GreyTest(*png));
  if (has_one_left) return with_palette(std::move(*png), channels, needs_alpha);
  if (!only_drops_alpha || count < 3 || !keep_channels<3>(*png, 0)) return std::nullopt;
  png->color = PngColor::rgb;
  return png_file(*png);
}

}  // namespace shaderferry::texture

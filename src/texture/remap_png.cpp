#include "texture/remap_png.h"

#include <algorithm>
#include <cstring>
#include <memory>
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

/// The unpacked rows of a file with 8 bits and several channels.
class Rows {
 public:
  explicit Rows(const Png& png)
      : row_size_(png.row_size()),
        step_(png.samples_per_texel()),
        memory_(new uint8_t[row_size_ * png.height]),
        all_(memory_.get(), row_size_ * png.height) {
    constexpr int last_filter = 4;
    is_sound = png.unpack(all_);
    for (size_t at = 0; is_sound && at < all_.size(); at += row_size_) is_sound = all_[at] <= last_filter;
  }

  /// Channels that are the same after filtering were the same before.
  bool are_grey() const {
    if (step_ < 3) return true;
    // Red and green must equal what follows them. With a mask the compiler can test many at once.
    std::vector<uint8_t> mask(row_size_ - 1);
    for (size_t at = 1; at < row_size_; at += step_) mask[at] = mask[at + 1] = 255;
    for (const uint8_t* row = all_.data(); row != all_.data() + all_.size(); row += row_size_) {
      uint8_t difference = 0;
      for (size_t at = 0; at < mask.size(); ++at) difference |= (row[at] ^ row[at + 1]) & mask[at];
      if (difference != 0) return false;
    }
    return true;
  }

  /// Whether the last channel is 255 throughout. A filter then leaves 255 less what it predicts from its neighbours.
  bool are_opaque() const {
    for (size_t start = 0; start < all_.size(); start += row_size_) {
      const int above = start > 0 ? 255 : 0;
      const auto expected = [&](int left) {
        return 255 - std::array{0, left, above, (left + above) / 2, std::max(left, above)}[all_[start]];
      };
      int difference = all_[start + step_] ^ expected(0);
      const int others = expected(255);
      for (size_t at = 2 * step_; at < row_size_; at += step_) difference |= all_[start + at] ^ others;
      if (difference != 0) return false;
    }
    return true;
  }

  /// Drops all but `count` channels of each texel, from the `first` on.
  template <size_t count>
  std::span<const uint8_t> keep(size_t first) {
    const size_t step = step_;
    uint8_t* kept = all_.data();
    for (size_t start = 0; start < all_.size(); start += row_size_) {
      *kept++ = all_[start];
      const uint8_t* end = &all_[start] + row_size_;
#pragma GCC unroll 8
      for (const uint8_t* texel = &all_[start] + 1; texel < end; texel += step, kept += count)
        std::memmove(kept, texel + first, count);
    }
    return {all_.data(), kept};
  }

  bool is_sound = false;

 private:
  size_t row_size_;
  size_t step_;
  std::unique_ptr<uint8_t[]> memory_;
  std::span<uint8_t> all_;
};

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
  Rows rows(*png);
  if (!rows.is_sound) return std::nullopt;
  const bool only_drops_alpha = channels == Channels{Channel::r, Channel::g, Channel::b, Channel::one};
  if (only_drops_alpha && png->color == PngColor::rgba && rows.are_opaque()) return png_file(*png);
  if (needs_alpha || rows.are_grey()) {
    png->pack(rows.keep<1>(needs_alpha ? count - 1 : 0));
    return with_palette(std::move(*png), channels, needs_alpha);
  }
  if (!only_drops_alpha) return std::nullopt;
  png->color = PngColor::rgb;
  png->pack(rows.keep<3>(0));
  return png_file(*png);
}

}  // namespace shaderferry::texture

#include "texture/pixels.h"

#include <algorithm>
#include <cmath>

#include "texture/samples.h"

namespace shaderferry::texture {

template <typename Sample>
void remap_channels(const Image<Sample>& image, const std::array<assets::Channel, 4>& channels) {
  using assets::Channel;
  constexpr bool is_float = std::is_same_v<Sample, float>;
  constexpr Sample one = is_float ? 1 : 255;
  const auto pick = [&](const Sample* texel, Channel channel) -> Sample {
    const auto index = static_cast<size_t>(channel) % 4;
    if (channel <= Channel::a) return texel[index];
    if (channel <= Channel::inverse_a) return one - texel[index];
    if (channel == Channel::grey) return (texel[0] + texel[1] + texel[2] + (is_float ? 0 : 1)) / 3;
    return channel == Channel::one ? one : 0;
  };
  const auto [red, green, blue, alpha] = channels;
  const bool keeps_color = red == Channel::r && green == Channel::g && blue == Channel::b;
  const auto for_each_texel = [&](auto change) {
    for (Sample *texel = image.at(0, 0), *end = image.at(0, image.height()); texel != end; texel += 4) change(texel);
  };
  // The two usual cases get loops with no choice inside.
  if (keeps_color && alpha == Channel::one) return for_each_texel([&](Sample* texel) { texel[3] = one; });
  if (keeps_color && alpha == Channel::grey)
    return for_each_texel([&](Sample* texel) { texel[3] = pick(texel, Channel::grey); });
  for_each_texel([&](Sample* texel) {
    const std::array picked = {pick(texel, channels[0]), pick(texel, channels[1]), pick(texel, channels[2]),
                               pick(texel, channels[3])};
    std::copy(picked.begin(), picked.end(), texel);
  });
}

void heights_to_normals(const ByteImage& image, float bumpiness) {
  const int width = image.width();
  const int height = image.height();
  remap_channels(image, {assets::Channel::r, assets::Channel::g, assets::Channel::b, assets::Channel::grey});
  const auto height_at = [&](int x, int y) { return image.at((x + width) % width, (y + height) % height)[3]; };
  const float scale = std::isfinite(bumpiness) ? std::clamp(bumpiness, -100.0F, 100.0F) / 8 : 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Vector normal = normalized({scale * (height_at(x - 1, y) - height_at(x + 1, y)),
                                        scale * (height_at(x, y + 1) - height_at(x, y - 1)), 1});
      for (size_t c = 0; c < 3; ++c) image.at(x, y)[c] = to_sample<uint8_t>((normal[c] + 1) * 127.5F);
    }
  }
  remap_channels(image, {assets::Channel::r, assets::Channel::g, assets::Channel::b, assets::Channel::one});
}

ByteImage soft_disc() {
  constexpr int size = 64;
  ByteImage disc(size, size);
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const float nearness = std::max(0.0F, 1 - std::hypot(2 * x + 1.0F - size, 2 * y + 1.0F - size) / size);
      std::fill_n(disc.at(x, y), 3, 255);
      disc.at(x, y)[3] = to_sample<uint8_t>(255 * nearness * nearness * (3 - 2 * nearness));
    }
  }
  return disc;
}

template void remap_channels(const ByteImage&, const std::array<assets::Channel, 4>&);
template void remap_channels(const FloatImage&, const std::array<assets::Channel, 4>&);

}  // namespace shaderferry::texture

#include "texture/pixels.h"

#include <algorithm>
#include <cmath>

#include "texture/samples.h"

namespace shaderferry::texture {

template <typename Sample>
void remap_channels(const Image<Sample>& image, const std::array<assets::Channel, 4>& channels) {
  constexpr Sample one = std::is_same_v<Sample, float> ? 1 : 255;
  const auto inverse = [&](Sample value) { return static_cast<Sample>(one - value); };
  const std::span<Sample> samples = image.samples();
  const std::array<assets::Channel, 4> from = channels;  // a copy, which no write of a byte can change
  for (Sample* texel = samples.data(); texel != samples.data() + samples.size(); texel += 4) {
    const Sample r = texel[0], g = texel[1], b = texel[2], a = texel[3];
    const auto grey = static_cast<Sample>((r + g + b + (std::is_same_v<Sample, float> ? 0 : 1)) / 3);
    const std::array<Sample, 11> choices = {r, g, b, a, inverse(r), inverse(g), inverse(b), inverse(a), 0, one, grey};
    for (size_t c = 0; c < 4; ++c) texel[c] = choices[static_cast<size_t>(from[c])];
  }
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

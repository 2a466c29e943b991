// Pixels in memory, and the image files that Unity imports.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace shaderferry::texture {

constexpr int64_t max_image_side = 16384;
constexpr int64_t max_image_bytes = int64_t{512} << 20;

/// RGBA, top row first. A sample is a uint8_t, or a float in linear light.
template <typename Sample>
class Image {
 public:
  struct Free {
    void operator()(Sample* samples) const { std::free(samples); }
  };
  using Samples = std::unique_ptr<Sample, Free>;

  /// All zero. Throws Error for a size past the limits.
  Image(int64_t width, int64_t height);

  /// Takes over memory from malloc.
  Image(int width, int height, Sample* samples) : width_(width), height_(height), samples_(samples) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Sample* at(int x, int y) const { return samples_.get() + (static_cast<size_t>(y) * width_ + x) * 4; }
  std::span<Sample> samples() const { return {samples_.get(), at(0, height_)}; }

  /// Gives up the memory, grown or cut to `count` samples.
  Samples release(size_t count) &&;

 private:
  int width_ = 0;
  int height_ = 0;
  Samples samples_;
};

using ByteImage = Image<uint8_t>;
using FloatImage = Image<float>;

/// Throws Error for an image that is empty or past the limits.
void check_image_size(int64_t width, int64_t height, size_t sample_size);

struct ImageInfo {
  int width = 0;
  int height = 0;
  bool has_alpha = false;
  bool is_grey = false;
};

/// From the header of a PNG, JPEG, TGA, BMP, GIF or Radiance file.
std::optional<ImageInfo> read_image_info(const std::string& path);

/// Those, TIFF and Photoshop files. Colours are as stored, never multiplied by alpha. These throw Error.
ByteImage read_image(const std::string& path);

/// OpenEXR and Radiance files.
FloatImage read_float_image(const std::string& path);

/// The flattened picture of a .psd or .psb file.
ByteImage decode_photoshop(std::string_view bytes);

}  // namespace shaderferry::texture

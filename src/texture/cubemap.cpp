#include "texture/cubemap.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <numbers>

#include "base/diagnostic.h"
#include "texture/samples.h"

namespace shaderferry::texture {
namespace {

struct CubeLayout {
  int columns = 0;
  int rows = 0;
  std::array<std::array<int, 2>, 6> cells;
  bool is_last_turned = false;
};

constexpr CubeLayout cube_layouts[] = {
    {6, 1, {{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}}}},
    {1, 6, {{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}}},
    {4, 3, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {3, 1}}}},
    {3, 4, {{{2, 1}, {0, 1}, {1, 0}, {1, 2}, {1, 1}, {1, 3}}}, true},
};

const CubeLayout* layout_of(int width, int height) {
  for (const CubeLayout& layout : cube_layouts) {
    if (width >= layout.columns && width / layout.columns == height / layout.rows) return &layout;
  }
  return nullptr;
}

/// Direct3D's cube: s runs right and t runs down, each from -1 to 1.
Vector cube_direction(int face, float s, float t) {
  const std::array<Vector, 6> directions = {
      {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
  return normalized(directions.at(face));
}

/// Where an image shows a direction, from 0 to 1 and from its top left. A panorama has +X in its middle, as
/// Skybox/Panoramic reads it.
std::array<float, 2> place_of(Vector direction, bool is_mirror_ball) {
  using std::numbers::inv_pi_v;
  const auto [x, y, z] = direction;
  if (!is_mirror_ball) {
    // In double, because C libraries differ in the last bit of the float functions.
    const auto longitude = static_cast<float>(std::atan2(double{z}, double{x}));
    const auto colatitude = static_cast<float>(std::acos(std::clamp(double{y}, -1.0, 1.0)));
    return {0.5F - longitude * inv_pi_v<float> / 2, colatitude * inv_pi_v<float>};
  }
  const Vector normal = normalized({x, y, z - 1.0001F});
  return {0.5F + normal[0] / 2, 0.5F - normal[1] / 2};
}

/// Bilinear, wrapping sideways.
template <typename Sample>
void sample_into(Sample* texel, const Image<Sample>& image, std::array<float, 2> place) {
  const float x = place[0] * image.width() - 0.5F;
  const float y = place[1] * image.height() - 0.5F;
  const auto left = static_cast<int>(std::floor(x));
  const auto top = static_cast<int>(std::floor(y));
  std::array<float, 4> sum{};
  for (const int row : {top, top + 1}) {
    for (const int column : {left, left + 1}) {
      const float weight = (1 - std::abs(x - column)) * (1 - std::abs(y - row));
      const Sample* source = image.at((column + image.width()) % image.width(), std::clamp(row, 0, image.height() - 1));
      for (size_t c = 0; c < sum.size(); ++c) sum[c] += weight * source[c];
    }
  }
  std::transform(sum.begin(), sum.end(), texel, to_sample<Sample>);
}

}  // namespace

bool looks_like_mirror_ball(int width, int height) {
  return layout_of(width, height) == nullptr && width < height * 1.85;
}

template <typename Sample>
Image<Sample> cube_faces(const Image<Sample>& source, bool is_mirror_ball, int max_size) {
  const CubeLayout* layout = is_mirror_ball ? nullptr : layout_of(source.width(), source.height());
  // Four faces go round a panorama, and 2730 is the most for which a column of six is an image that Godot takes.
  constexpr int largest_face = 2048;
  const int round_size = static_cast<int>(std::bit_ceil(static_cast<unsigned>(source.height() + 1) / 2));
  const int size = layout != nullptr ? source.width() / layout->columns
                                     : std::min({round_size, largest_face, max_size > 0 ? max_size : largest_face});
  Image<Sample> faces(size, int64_t{6} * size);
  for (int face = 0; face < 6; ++face) {
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x) {
        Sample* texel = faces.at(x, face * size + y);
        if (layout == nullptr) {
          const Vector direction = cube_direction(face, (2 * x + 1.0F) / size - 1, (2 * y + 1.0F) / size - 1);
          sample_into(texel, source, place_of(direction, is_mirror_ball));
          continue;
        }
        const auto [column, row] = layout->cells.at(face);
        const bool is_turned = face == 5 && layout->is_last_turned;
        std::copy_n(
            source.at(column * size + (is_turned ? size - 1 - x : x), row * size + (is_turned ? size - 1 - y : y)), 4,
            texel);
      }
    }
  }
  return faces;
}

ByteImage stored_cube_faces(const assets::Node& cubemap) {
  enum Format { rgb24 = 3, rgba32 = 4, argb32 = 5 };
  const int64_t format = cubemap["m_TextureFormat"].integer(0);
  if (format < rgb24 || format > argb32) {
    throw Error("damaged-file", "Only a legacy cubemap with uncompressed 8-bit texels can be read.");
  }
  const size_t texel_size = format == rgb24 ? 3 : 4;
  const int64_t size = std::clamp<int64_t>(cubemap["m_Width"].integer(0), 0, max_image_side);
  const std::string_view digits = cubemap["_typelessdata"].text;
  const size_t face_digits = digits.size() / 6;  // with its mipmaps
  if (face_digits < size * size * texel_size * 2) throw Error("damaged-file", "The cubemap lacks some of its texels.");

  ByteImage faces(size, 6 * size);
  std::fill(faces.samples().begin(), faces.samples().end(), 255);
  for (int face = 0; face < 6; ++face) {
    const char* digit = digits.data() + face * face_digits;
    for (uint8_t* texel = faces.at(0, face * size); texel != faces.at(0, (face + 1) * size); texel += 4) {
      for (size_t c = 0; c < texel_size; ++c, digit += 2) {
        std::from_chars(digit, digit + 2, texel[format == argb32 ? (c + 3) % 4 : c], 16);
      }
    }
  }
  return faces;
}

template ByteImage cube_faces(const ByteImage&, bool, int);
template FloatImage cube_faces(const FloatImage&, bool, int);

}  // namespace shaderferry::texture

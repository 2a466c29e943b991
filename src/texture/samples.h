// Arithmetic that resampling and normal maps share.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>

namespace shaderferry::texture {

using Vector = std::array<float, 3>;

template <typename Sample>
Sample to_sample(float value) {
  if constexpr (std::is_same_v<Sample, float>) return value;
  return static_cast<Sample>(std::clamp(value + 0.5F, 0.0F, 255.0F));
}

inline Vector normalized(Vector v) {
  const float length = std::sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
  return {v[0] / length, v[1] / length, v[2] / length};
}

}  // namespace shaderferry::texture

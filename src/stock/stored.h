// A material's stored values, with a fallback for those that it lacks.
#pragma once

#include <array>
#include <string>

#include "unity/material.h"

namespace shaderferry::stock {

using Vector = std::array<float, 4>;

inline float number_or(const unity::Material& material, const std::string& name, float fallback) {
  const auto found = material.numbers.find(name);
  return found == material.numbers.end() ? fallback : found->second;
}

inline Vector vector_or(const unity::Material& material, const std::string& name, const Vector& fallback) {
  const auto found = material.vectors.find(name);
  return found == material.vectors.end() ? fallback : found->second;
}

inline bool has_texture(const unity::Material& material, const std::string& name) {
  const auto found = material.textures.find(name);
  return found != material.textures.end() && !found->second.texture.guid.empty();
}

}  // namespace shaderferry::stock

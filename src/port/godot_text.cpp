#include "port/godot_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.h"

namespace shaderferry {
namespace {

/// Godot versions spell infinity differently, and the largest float does the same in a shader.
float finite(float value) {
  constexpr float largest = std::numeric_limits<float>::max();
  return std::isnan(value) ? 0 : std::clamp(value, -largest, largest);
}

float whole(float value) {
  constexpr float largest_int = 2147483520.0F;
  return std::trunc(std::clamp(finite(value), -largest_int, largest_int));
}

}  // namespace

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') literal += '\\';
    if (static_cast<unsigned char>(c) < ' ') {
      literal += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      literal += c;
    }
  }
  return literal += '"';
}

std::string number_literal(float value) { return float_text(finite(value)); }

std::string constructor_literal(std::string_view type, std::span<const float> values) {
  std::string literal = std::string(type) + '(';
  for (const float& value : values) {
    fmt::format_to(std::back_inserter(literal), "{}{}", &value == values.data() ? "" : ", ", finite(value));
  }
  return literal += ')';
}

std::string parameter_literal(const Parameter& parameter, const std::array<float, 4>& value) {
  const std::string& type = parameter.type;
  if (parameter.is_color) return constructor_literal("Color", value);
  if (type == "bool") return value[0] != 0 ? "true" : "false";
  if (type == "int" || type == "uint") return std::to_string(static_cast<int>(whole(value[0])));
  if (type.find("vec") == std::string::npos) return number_literal(value[0]);

  const size_t width = type.back() - '0';
  if (type.starts_with("vec")) return constructor_literal(fmt::format("Vector{}", width), {value.data(), width});
  if (type.starts_with("bvec")) {
    int mask = 0;
    for (size_t i = 0; i < width; ++i) mask |= value[i] != 0 ? 1 << i : 0;
    return std::to_string(mask);
  }
  std::array<float, 4> wholes{};
  std::transform(value.begin(), value.end(), wholes.begin(), whole);
  return constructor_literal(fmt::format("Vector{}i", width), {wholes.data(), width});
}

}  // namespace shaderferry

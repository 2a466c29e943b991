#include "graph/value.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/srgb.h"
#include "base/text.h"
#include "graph/graph.h"

namespace shaderferry::graph {
namespace {

/// Keeps the five digits that can be seen, so that the curve's rounding does not fill the port with long numbers.
float visible_digits(float number) {
  if (std::abs(number) < 1e-6F) return 0;
  const double scale = std::pow(10.0, 4 - std::floor(std::log10(std::abs(number))));
  return static_cast<float>(std::round(number * scale) / scale);
}

std::string resized(const std::string& code, int from, int to) {
  if (from == to) return code;
  if (from == 1) return concat({"((", vector_type(to).hlsl(), ")", code, ")"});
  if (from > to) return concat({code, std::string_view(".xyzw").substr(0, 1 + to)});
  return fmt::format("float{}({}{}{})", to, code, from == 2 ? ", 0.0" : "", to == 4 ? ", 1.0" : "");
}

}  // namespace

std::string Type::hlsl() const {
  switch (kind) {
    case Kind::vector: return width == 1 ? "float" : std::string("float") += static_cast<char>('0' + width);
    case Kind::boolean: return "bool";
    case Kind::matrix: return fmt::format("float{0}x{0}", width);
    case Kind::texture_2d: return "Texture2D";
    case Kind::texture_2d_array: return "Texture2DArray";
    case Kind::texture_3d: return "Texture3D";
    case Kind::cubemap: return "TextureCube";
    case Kind::sampler: return "SamplerState";
    case Kind::gradient: return "Gradient";
  }
  return {};
}

std::optional<Type> type_of_class(std::string_view name) {
  // A longer name stands before the one that it starts with.
  static constexpr std::pair<std::string_view, Type> classes[] = {
      {"Vector1", vector_type(1)},
      {"Vector2", vector_type(2)},
      {"Vector3", vector_type(3)},
      {"Vector4", vector_type(4)},
      {"ColorRGBMaterial", vector_type(3)},
      {"Color", vector_type(4)},
      {"Boolean", {Kind::boolean}},
      {"Matrix2", {Kind::matrix, 2}},
      {"Matrix3", {Kind::matrix, 3}},
      {"Matrix4", {Kind::matrix, 4}},
      {"Texture2DArray", {Kind::texture_2d_array}},
      {"Texture2D", {Kind::texture_2d}},
      {"Texture3D", {Kind::texture_3d}},
      {"Cubemap", {Kind::cubemap}},
      {"SamplerState", {Kind::sampler}},
      {"Gradient", {Kind::gradient}},
      {"DiffusionProfile", vector_type(1)},
  };
  for (const auto& [prefix, type] : classes) {
    if (name.starts_with(prefix)) return type;
  }
  return std::nullopt;
}

bool convert(Value& value, Type type) {
  if (value.type == type) return true;
  if (value.type.kind == Kind::boolean) {
    value.code = fmt::format("((float){})", value.code);
    value.type = vector_type(1);
  }
  if (value.type.kind == Kind::vector && type.kind == Kind::vector) {
    value.code = resized(value.code, value.type.width, type.width);
  } else if (value.type.kind == Kind::vector && type.kind == Kind::boolean) {
    value.code = fmt::format("({} != 0.0)", resized(value.code, value.type.width, 1));
  } else if (value.type.kind == Kind::matrix && type.kind == Kind::matrix && value.type.width > type.width) {
    value.code = fmt::format("(({}){})", type.hlsl(), value.code);
  } else {
    return false;
  }
  value.type = type;
  return true;
}

std::string literal(float number) {
  if (number == 0) return "0.0";
  return number < 0 ? "(" + float_text(number) + ")" : float_text(number);
}

std::string literal(const std::array<float, 4>& numbers, int width) {
  if (std::count(numbers.begin(), numbers.begin() + width, numbers[0]) == width) {
    return resized(literal(numbers[0]), 1, width);
  }
  std::string code = vector_type(width).hlsl();
  for (int i = 0; i < width; ++i) code.append(i == 0 ? "(" : ", ").append(float_text(numbers[i]));
  return code + ")";
}

std::string color_literal(const std::array<float, 4>& color, int width, bool is_linear) {
  std::array<float, 4> stored = color;
  std::array<float, 4> other = color;
  for (int i = 0; i < 3; ++i) {
    stored[i] = visible_digits(color[i]);
    other[i] = visible_digits(std::min(is_linear ? encode_srgb(color[i]) : decode_srgb(color[i]), 1e30F));
  }
  if (stored == other) return literal(stored, width);
  return fmt::format("sf_by_color_space({}, {})", literal(is_linear ? other : stored, width),
                     literal(is_linear ? stored : other, width));
}

std::string stored_literal(Json value, Type type) {
  if (type.kind == Kind::boolean) return stored_numbers(value)[0] != 0 ? "true" : "false";
  if (type.kind == Kind::vector) return literal(stored_numbers(value), type.width);
  std::string code = type.hlsl();
  for (int row = 0; row < type.width; ++row) {
    for (int column = 0; column < type.width; ++column) {
      const float number = value[fmt::format("e{}{}", row, column)].number(row == column ? 1 : 0);
      code.append(row + column == 0 ? "(" : ", ").append(float_text(number));
    }
  }
  return code + ")";
}

}  // namespace shaderferry::graph

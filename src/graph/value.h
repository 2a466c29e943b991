// What flows along an edge, and Shader Graph's rules for converting it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "graph/json.h"

namespace shaderferry::graph {

enum class Kind { vector, boolean, matrix, texture_2d, texture_2d_array, texture_3d, cubemap, sampler, gradient };

struct Type {
  Kind kind = Kind::vector;
  int width = 1;  // of a vector or a square matrix; 0 where the node's connections decide it

  bool is_number() const { return kind <= Kind::matrix; }
  bool is_texture() const { return kind >= Kind::texture_2d && kind <= Kind::cubemap; }
  std::string hlsl() const;
  bool operator==(const Type&) const = default;
};

constexpr Type vector_type(int width) { return {Kind::vector, width}; }

/// The type of a slot or property class, such as "Vector2MaterialSlot" or "ColorShaderProperty".
std::optional<Type> type_of_class(std::string_view name);

struct Value {
  std::string code;  // binds as tightly as a name, so it needs no parentheses
  Type type;
  std::string subject;  // what the value is about, in snake case; values made from it are named after it
  std::string tiling;   // of a texture that uses one: the float4 of its scale and offset
  Json gradient;        // a Gradient node, or a stored gradient
};

/// A scalar fills a vector, a longer vector is cut, and a shorter one gains z = 0 and w = 1. Returns whether Unity has
/// such a conversion.
bool convert(Value& value, Type type);

std::string literal(float number);
std::string literal(const std::array<float, 4>& numbers, int width);

/// A colour that was typed in, as the project's colour space wants it. `is_linear` tells how it is stored.
std::string color_literal(const std::array<float, 4>& color, int width, bool is_linear);

/// A stored value as a constant of a numeric type.
std::string stored_literal(Json value, Type type);

}  // namespace shaderferry::graph

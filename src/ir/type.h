// The types of shader values.
#pragma once

#include <cstdint>
#include <string>

namespace shaderferry::ir {

struct Struct;

/// The numeric ones are in the order in which operands are promoted.
enum class Base : uint8_t { nothing, boolean, integer, unsigned_integer, real, structure, texture, sampler };

enum class TextureShape : uint8_t { flat, array, volume, cube };

struct Type {
  Base base = Base::nothing;
  uint8_t width = 1;  // a vector's components, or the length of a matrix's rows
  uint8_t rows = 0;   // 0 unless a matrix, whose base is always real
  TextureShape shape = TextureShape::flat;
  int32_t length = 0;  // 0 unless an array; arrays have one dimension
  Struct* record = nullptr;

  bool operator==(const Type&) const = default;

  bool is_void() const { return base == Base::nothing; }
  bool is_array() const { return length != 0; }
  bool is_numeric() const { return base >= Base::boolean && base <= Base::real && !is_array(); }
  bool is_matrix() const { return is_numeric() && rows != 0; }
  bool is_oblong() const { return rows != 0 && rows != width; }
  bool is_scalar_or_vector() const { return is_numeric() && rows == 0; }
  bool is_scalar() const { return is_scalar_or_vector() && width == 1; }
  bool is_vector() const { return is_scalar_or_vector() && width > 1; }
  bool is_whole() const { return base == Base::integer || base == Base::unsigned_integer; }
  bool is_struct() const { return base == Base::structure && !is_array(); }
  bool is_opaque() const { return base == Base::texture || base == Base::sampler; }
  int components() const { return rows != 0 ? rows * width : width; }

  Type with_base(Base other) const { return {other, width, rows}; }
  Type with_width(int other) const { return {base, static_cast<uint8_t>(other)}; }
  Type with_length(int other) const { return {base, width, rows, shape, other, record}; }
  Type scalar() const { return {base}; }
  /// What indexing gives: an array's element, a matrix's row or a vector's component.
  Type element() const { return is_array() ? with_length(0) : rows != 0 ? with_width(width) : scalar(); }
};

constexpr Type bool_type{Base::boolean};
constexpr Type int_type{Base::integer};
constexpr Type uint_type{Base::unsigned_integer};
constexpr Type float_type{Base::real};

constexpr Type vector_type(int width) { return {Base::real, static_cast<uint8_t>(width)}; }
constexpr Type matrix_type(int rows, int width) {
  return {Base::real, static_cast<uint8_t>(width), static_cast<uint8_t>(rows)};
}

/// As HLSL spells it: "float3", "float4x4[2]".
std::string to_string(Type type);

}  // namespace shaderferry::ir

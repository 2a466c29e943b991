#include "hlsl/type_names.h"

#include <deque>
#include <string>

#include "base/hash_map.h"
#include "base/text.h"

namespace shaderferry::hlsl {
namespace {

using ir::Base;
using ir::TextureShape;
using ir::Type;

class TypeTable {
 public:
  TypeTable() {
    add_numbers("float half fixed real double min16float min10float float16_t", Base::real);
    add_numbers("int min16int min12int int16_t", Base::integer);
    add_numbers("uint dword min16uint uint16_t", Base::unsigned_integer);
    add_numbers("bool", Base::boolean);
    add_textures(
        "sampler1D sampler2D sampler2D_float sampler2D_half Texture2D Texture2D_float Texture2D_half texture2D "
        "UnityTexture2D",
        TextureShape::flat);
    add_textures("sampler2DArray Texture2DArray UnityTexture2DArray", TextureShape::array);
    add_textures("sampler3D sampler3D_float sampler3D_half Texture3D Texture3D_float Texture3D_half UnityTexture3D",
                 TextureShape::volume);
    add_textures(
        "samplerCUBE samplerCUBE_float samplerCUBE_half TextureCube TextureCube_float TextureCube_half "
        "UnityTextureCube",
        TextureShape::cube);
    for (const auto name : split("SamplerState UnitySamplerState SamplerComparisonState sampler", ' '))
      types[name] = {Base::sampler};
    types["void"] = {};
    types["vector"] = ir::vector_type(4);
    types["matrix"] = ir::matrix_type(4, 4);
  }

  HashMap<std::string_view, Type> types;

 private:
  void add_numbers(std::string_view names, Base base) {
    for (const std::string_view name : split(names, ' ')) {
      types[name] = {base};
      for (int first = 1; first <= 4; ++first) {
        const std::string& vector = names_.emplace_back(std::string(name) + static_cast<char>('0' + first));
        types[vector] = Type{base}.with_width(first);
        for (int second = 1; second <= 4; ++second) {
          const bool is_thin = first == 1 || second == 1;
          types[names_.emplace_back(vector + 'x' + static_cast<char>('0' + second))] =
              is_thin ? Type{base}.with_width(first * second) : ir::matrix_type(first, second);
        }
      }
    }
  }

  void add_textures(std::string_view names, TextureShape shape) {
    for (const std::string_view name : split(names, ' ')) types[name] = {.base = Base::texture, .shape = shape};
  }

  std::deque<std::string> names_;
};

}  // namespace

std::optional<ir::Type> builtin_type(std::string_view name) {
  static const TypeTable table;
  const auto found = table.types.find(name);
  return found == table.types.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Base> generic_base(std::string_view name) {
  if (name == "floatN") return Base::real;
  if (name == "intN") return Base::integer;
  return name == "uintN" ? std::optional(Base::unsigned_integer) : std::nullopt;
}

bool is_sampler_state_name(std::string_view name) {
  const std::string lower = to_lower(name);
  const auto has = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
  return has("sampler") || ((has("point") || has("linear")) && (has("clamp") || has("repeat") || has("mirror")));
}

bool is_compute_type(std::string_view name) {
  return name.ends_with("StructuredBuffer") || name.ends_with("ByteAddressBuffer") || name.starts_with("RWTexture") ||
         name == "Buffer" || name == "RWBuffer" || name == "Texture2DMS" || name == "TextureCubeArray";
}

}  // namespace shaderferry::hlsl

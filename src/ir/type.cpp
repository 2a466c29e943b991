#include "ir/type.h"

#include <array>

#include "ir/ir.h"

namespace shaderferry::ir {

std::string to_string(Type type) {
  if (type.is_array()) return to_string(type.element()) + "[" + std::to_string(type.length) + "]";
  if (type.is_struct()) return std::string(type.record->name);
  if (type.base == Base::sampler) return "SamplerState";
  if (type.base == Base::texture) {
    return std::array{"Texture2D", "Texture2DArray", "Texture3D", "TextureCube"}[static_cast<size_t>(type.shape)];
  }
  std::string name = std::array{"void", "bool", "int", "uint", "float"}[static_cast<size_t>(type.base)];
  if (type.rows != 0) name += std::to_string(type.rows) + "x";
  if (type.width > 1) name += std::to_string(type.width);
  return name;
}

}  // namespace shaderferry::ir

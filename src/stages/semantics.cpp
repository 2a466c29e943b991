#include "stages/semantics.h"

#include <fmt/format.h>

#include <array>

#include "base/characters.h"
#include "base/text.h"

namespace shaderferry::stages {

using namespace ir;

namespace {

std::string canonical(std::string_view semantic) {
  std::string name = to_upper(semantic);
  if (name.starts_with("SV_")) name.erase(0, 3);
  if (!name.empty() && !is_digit(name.back())) name += '0';
  return name;
}

std::string declarator(std::string_view name, Type type) {
  return fmt::format("{} {}{}", to_string(type.with_length(0)), name,
                     type.is_array() ? fmt::format("[{}]", type.length) : "");
}

}  // namespace

void add_slots(std::vector<Slot>& slots, const std::string& path, std::string_view name, std::string_view semantic,
               Type type, bool is_flat) {
  if (!type.is_struct()) return slots.push_back({path, std::string(name), canonical(semantic), type, is_flat});
  type.record->is_plumbing = true;
  for (const Field& field : type.record->fields) {
    add_slots(slots, fmt::format("{}.{}", path, field.name), field.name, field.semantic, field.type, field.is_flat);
  }
}

std::string fitted(const std::string& value, int width, Type type) {
  if (!type.is_vector() || type.width <= width) return value;
  constexpr std::array padding = {"", ", 0, 0, 1", ", 0, 1", ", 1"};
  return fmt::format("float4({}{})", value, padding[width]);
}

std::string fill_from_mesh(const Slot& slot) {
  struct Source {
    std::string_view semantic;
    std::string_view value;
    int width;
  };
  constexpr std::array<Source, 7> sources = {{{"POSITION0", "sf_position_os", 3},
                                              {"NORMAL0", "sf_normal_os", 3},
                                              {"TANGENT0", "float4(sf_tangent_os, sf_tangent_sign)", 4},
                                              {"COLOR0", "sf_vertex_color", 4},
                                              {"VERTEXID0", "sf_vertex_id", 1},
                                              {"INSTANCEID0", "sf_instance_id", 1},
                                              {"BLENDWEIGHTS0", "sf_bone_weights", 4}}};
  if (!slot.type.is_scalar_or_vector()) return "";
  for (const auto& [semantic, value, width] : sources) {
    if (slot.semantic == semantic)
      return fmt::format("{} = {};\n", slot.path, fitted(std::string(value), width, slot.type));
  }
  const bool is_uv = slot.semantic.starts_with("TEXCOORD") && slot.semantic.size() == 9 && slot.semantic[8] < '8';
  return is_uv ? fmt::format("{} = sf_uv{};\n", slot.path, slot.semantic[8]) : "";
}

std::string fill_from_rasterizer(const Slot& slot) {
  const std::string& semantic = slot.semantic;
  const char* value = semantic == "POSITION0" || semantic == "VPOS0" || semantic == "WPOS0" ? "sf_pixel_position"
                      : semantic == "ISFRONTFACE0"                                          ? "sf_is_front_face"
                      : semantic == "VFACE0" || semantic == "FACE0"
                          ? (slot.type == bool_type ? "sf_is_front_face" : "sf_is_front_face ? 1.0 : -1.0")
                          : nullptr;
  return value ? fmt::format("{} = {};\n", slot.path, value) : "";
}

Varying varying_for(const Slot& slot, size_t tag, bool is_real_varying) {
  Type type = slot.type;
  if (type.base == Base::boolean) type.base = Base::integer;
  const std::string name = fmt::format("sf_varying{}__{}", tag, slot.name);
  const char* storage = !is_real_varying ? "static" : slot.is_flat ? "nointerpolation varying" : "varying";
  return {name, fmt::format("{} {};\n", storage, declarator(name, type))};
}

std::string declare_zeroed(std::string_view name, Type type) { return declarator(name, type) + " = 0;\n"; }

}  // namespace shaderferry::stages

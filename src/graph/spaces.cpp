#include "graph/spaces.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace shaderferry::graph {
namespace {

constexpr std::array geometry_names = {"position", "normal", "tangent", "bitangent", "view_direction"};

/// A full-screen pass and a decal see the surfaces of the scene behind them instead of their own mesh.
bool is_projected(const Target& target) {
  return target.material == Material::fullscreen || target.material == Material::decal;
}

std::string in_world(const Target& target, Geometry what) {
  const char* name = geometry_names[static_cast<size_t>(what)];
  if (target.material == Material::fullscreen && (what == Geometry::tangent || what == Geometry::bitangent)) {
    return what == Geometry::tangent ? "float3(0.0, 1.0, 0.0)"
                                     : "cross(float3(0.0, 1.0, 0.0), sf_scene_normal_ws(sf_screen_uv))";
  }
  if (target.material == Material::fullscreen && what == Geometry::normal) return "sf_scene_normal_ws(sf_screen_uv)";
  if (is_projected(target) && (what == Geometry::position || what == Geometry::view_direction)) {
    return fmt::format("sf_scene_{}_ws", name);
  }
  return fmt::format("sf_{}{}_ws", target.material == Material::decal ? "decal_" : "", name);
}

std::string tangent_frame(const Target& target) {
  return fmt::format("float3x3({}, {}, {})", in_world(target, Geometry::tangent), in_world(target, Geometry::bitangent),
                     in_world(target, Geometry::normal));
}

std::string by_matrix(const std::string& code, Quantity quantity, std::string_view matrix, std::string_view inverse) {
  if (quantity == Quantity::position) return fmt::format("mul({}, float4({}, 1.0)).xyz", matrix, code);
  if (quantity == Quantity::normal && !inverse.empty()) return fmt::format("mul({}, (float3x3){})", code, inverse);
  return fmt::format("mul((float3x3){}, {})", matrix, code);
}

std::string through_tangent_space(const Target& target, const std::string& code, Quantity quantity, bool is_to_world) {
  // An interpolated frame is not quite orthogonal, so normals go one way by the frame and the other way by its dual.
  std::string frame = tangent_frame(target);
  if ((quantity == Quantity::normal) != is_to_world) frame = fmt::format("sf_dual_frame({})", frame);
  if (quantity != Quantity::position) {
    return is_to_world ? fmt::format("mul({}, {})", code, frame) : fmt::format("mul({}, {})", frame, code);
  }
  const std::string origin = in_world(target, Geometry::position);
  return is_to_world ? fmt::format("(mul({}, {}) + {})", code, frame, origin)
                     : fmt::format("mul({}, {} - {})", frame, code, origin);
}

/// HDRP's World space has the camera at its origin.
std::string from_camera(const Target& target, const std::string& code, char sign) {
  return target.pipeline == Pipeline::high_definition ? fmt::format("({} {} _WorldSpaceCameraPos)", code, sign) : code;
}

/// Between `space` and absolute world space.
std::string one_step(const Target& target, std::string code, Space space, bool is_to_world, Conversion how) {
  const bool is_direction = how.quantity == Quantity::direction;
  if (space == Space::object) {
    code = is_to_world ? by_matrix(code, how.quantity, "unity_ObjectToWorld", "unity_WorldToObject")
                       : by_matrix(code, how.quantity, "unity_WorldToObject", "unity_ObjectToWorld");
    how.normalizes = how.normalizes || (how.is_legacy && is_direction);
  } else if (space == Space::view) {
    code = by_matrix(code, how.quantity, is_to_world ? "UNITY_MATRIX_I_V" : "UNITY_MATRIX_V", "");
    how.normalizes = how.normalizes && !(how.is_legacy && is_direction);
  } else if (space == Space::tangent) {
    if (how.is_legacy) {
      how.normalizes = how.normalizes || !is_to_world || how.quantity != Quantity::position;
      how.quantity = Quantity::normal;
    }
    code = through_tangent_space(target, code, how.quantity, is_to_world);
  } else if (space == Space::screen) {
    const char* noun = how.quantity == Quantity::position ? "position" : "direction";
    return fmt::format("sf_{}_{}_screen({})", noun, is_to_world ? "from" : "to", code);
  } else {
    how.normalizes = how.normalizes && !how.is_legacy;
  }
  return how.normalizes && how.quantity != Quantity::position ? fmt::format("SafeNormalize({})", code) : code;
}

std::string between_spaces(const Target& target, std::string code, const Conversion& how) {
  if (how.to == Space::world || (how.from == Space::object && how.to == Space::absolute_world)) {
    return one_step(target, code, how.from, true, how);
  }
  if (how.from != Space::world) {
    Conversion first = how;
    first.normalizes = false;
    if (how.is_legacy && how.quantity == Quantity::direction && how.from == Space::tangent) {
      first = {.quantity = Quantity::normal};
    } else if (how.is_legacy && how.quantity == Quantity::direction && how.from == Space::view &&
               how.to != Space::object) {
      first.quantity = Quantity::position;
    }
    code = one_step(target, code, how.from, true, first);
  }
  return one_step(target, code, how.to, false, how);
}

std::string geometry_code(const Target& target, Geometry what, Space space) {
  const bool is_position = what == Geometry::position;
  std::string world = in_world(target, what);
  if (space == Space::world) return is_position ? from_camera(target, world, '-') : world;
  if (space == Space::absolute_world) return world;
  if (space == Space::tangent) {
    if (what == Geometry::view_direction) return fmt::format("mul({}, {})", tangent_frame(target), world);
    return literal({what == Geometry::tangent ? 1.0F : 0.0F, what == Geometry::bitangent ? 1.0F : 0.0F,
                    what == Geometry::normal ? 1.0F : 0.0F},
                   3);
  }
  const bool has_own_name = space == Space::object ? what != Geometry::view_direction
                                                   : space == Space::view && (is_position || what == Geometry::normal);
  if (has_own_name && !is_projected(target)) {
    return fmt::format("sf_{}_{}", geometry_names[static_cast<size_t>(what)], space == Space::object ? "os" : "vs");
  }
  const Quantity vector = what == Geometry::normal ? Quantity::normal : Quantity::direction;
  return one_step(target, world, space, false,
                  {.quantity = is_position ? Quantity::position : vector, .normalizes = space == Space::object});
}

}  // namespace

Space stored_space(Json value, Space fallback) {
  const int number = value.integer(static_cast<int>(fallback));
  if (number < 0 || number > static_cast<int>(Space::screen)) {
    throw Error("graph-unsupported-node", fmt::format("The node names the unknown space {}.", number));
  }
  return static_cast<Space>(number);
}

std::string transformed(const Target& target, const std::string& code, const Conversion& conversion) {
  if (conversion.from == conversion.to) return one_step(target, code, Space::world, true, conversion);
  if (conversion.quantity != Quantity::position) return between_spaces(target, code, conversion);
  const std::string result =
      between_spaces(target, conversion.from == Space::world ? from_camera(target, code, '+') : code, conversion);
  return conversion.to == Space::world ? from_camera(target, result, '-') : result;
}

Value geometry(const Target& target, Geometry what, Space space) {
  return {geometry_code(target, what, space), vector_type(3), geometry_names[static_cast<size_t>(what)]};
}

Value mesh_uv(const Target& target, int channel) {
  if (is_projected(target)) {
    return {target.material == Material::decal ? "float4(sf_decal_uv, 0.0, 0.0)" : "float4(sf_screen_uv, 0.0, 0.0)",
            vector_type(4), "uv"};
  }
  return {fmt::format("sf_uv{}", std::clamp(channel, 0, 7)), vector_type(4), "uv"};
}

Value screen_position(int mode) {
  constexpr std::array modes = {
      "float4(sf_screen_uv, 0.0, 0.0)",
      "sf_screen_position",
      "float4(sf_screen_uv * 2.0 - 1.0, 0.0, 0.0)",
      "float4(frac((sf_screen_uv * 2.0 - 1.0) * float2(_ScreenParams.x / _ScreenParams.y, 1.0)), 0.0, 0.0)",
      "float4(float2(sf_screen_uv.x, 1.0 - sf_screen_uv.y) * _ScreenParams.xy, 0.0, 0.0)",
  };
  return {modes[std::clamp(mode, 0, 4)], vector_type(4), "screen"};
}

std::optional<Value> bound_value(const Target& target, const Slot& slot) {
  static constexpr std::pair<std::string_view, Geometry> classes[] = {
      {"PositionMaterialSlot", Geometry::position},
      {"NormalMaterialSlot", Geometry::normal},
      {"TangentMaterialSlot", Geometry::tangent},
      {"BitangentMaterialSlot", Geometry::bitangent},
      {"ViewDirectionMaterialSlot", Geometry::view_direction},
  };
  for (const auto& [type, what] : classes) {
    if (slot.type == type) return geometry(target, what, stored_space(slot.data["m_Space"]));
  }
  if (slot.type == "UVMaterialSlot") return mesh_uv(target, slot.data["m_Channel"].integer());
  if (slot.type == "ScreenPositionMaterialSlot") return screen_position(slot.data["m_ScreenSpaceType"].integer());
  if (slot.type == "VertexColorMaterialSlot") return Value{"sf_vertex_color", vector_type(4), "vertex_color"};
  return std::nullopt;
}

}  // namespace shaderferry::graph

// The mesh's values in each of Shader Graph's spaces, and the conversions between those spaces.
#pragma once

#include <optional>
#include <string>

#include "graph/graph.h"
#include "graph/target.h"
#include "graph/value.h"

namespace shaderferry::graph {

// These two have Unity's values.
enum class Space { object, view, world, tangent, absolute_world, screen };
enum class Quantity { position, direction, normal };

enum class Geometry { position, normal, tangent, bitangent, view_direction };

/// Throws Error for a value that is no space.
Space stored_space(Json value, Space fallback = Space::world);

struct Conversion {
  Space from = Space::world;
  Space to = Space::world;
  Quantity quantity = Quantity::position;
  bool normalizes = false;
  /// Transform nodes before version 2 have no say in normalising, and take some directions for positions or normals.
  bool is_legacy = false;
};

std::string transformed(const Target& target, const std::string& code, const Conversion& conversion);

Value geometry(const Target& target, Geometry what, Space space);
Value mesh_uv(const Target& target, int channel);
/// `mode` is a Screen Position node's.
Value screen_position(int mode);

/// What a slot of a class such as PositionMaterialSlot reads when it is not connected.
std::optional<Value> bound_value(const Target& target, const Slot& slot);

}  // namespace shaderferry::graph

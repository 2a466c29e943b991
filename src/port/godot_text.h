// Values as Godot writes them in resources, scenes and settings.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "port/port.h"

namespace shaderferry {

/// Properties with their values as Godot writes them, in order.
using Fields = std::vector<std::pair<std::string, std::string>>;

std::string string_literal(std::string_view text);
std::string number_literal(float value);

/// `Vector2(1, 0.5)`
std::string constructor_literal(std::string_view type, std::span<const float> values);

/// A value for a uniform that is no sampler, matrix or array.
std::string parameter_literal(const Parameter& parameter, const std::array<float, 4>& value);

}  // namespace shaderferry

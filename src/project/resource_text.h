// Godot's text format for resources, scenes and settings.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "port/port.h"

namespace shaderferry::project {

/// Properties with their values as Godot writes them, in order.
using Fields = std::vector<std::pair<std::string, std::string>>;

std::string string_literal(std::string_view text);
std::string number_literal(float value);

/// `Vector2(1, 0.5)`
std::string constructor_literal(std::string_view type, std::span<const float> values);

/// A value for a uniform that is no sampler, matrix or array.
std::string parameter_literal(const Parameter& parameter, const std::array<float, 4>& value);

/// Collects the parts of one .tres or .tscn file.
class ResourceText {
 public:
  /// Each returns the literal by which a field refers to the resource. Equal resources are listed once.
  std::string add_external(std::string_view type, std::string_view path);
  std::string add_internal(std::string_view type, const Fields& fields);

  /// The first node is the root, and the others are its children.
  void add_node(std::string_view name, std::string_view type, const Fields& fields);

  std::string as_resource(std::string_view type, const Fields& fields) const;
  std::string as_scene() const;

 private:
  std::string dependencies() const;

  Fields externals_;  // type and path
  Fields internals_;  // type and fields
  std::string nodes_;
};

}  // namespace shaderferry::project

// Godot's text format for resources, scenes and settings.
#pragma once

#include <string>
#include <string_view>

#include "port/godot_text.h"

namespace shaderferry::project {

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

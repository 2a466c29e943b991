#pragma once

#include "ir/ir.h"
#include "port/port.h"

namespace shaderferry::lower {

/// What the passes that bind a program to Godot need to know of the port.
struct Target {
  const unity::Shader& shader;
  const unity::Variant& variant;
  ShaderType type;
  unity::Usage usage;
  ColorSpace color_space;

  /// The property that a uniform of this name holds, or null.
  const unity::Property* property(std::string_view identifier) const;
  /// The texture property whose name is `identifier` without `suffix`, such as "_ST", or null.
  const unity::Property* texture_of(std::string_view identifier, std::string_view suffix) const;
};

}  // namespace shaderferry::lower

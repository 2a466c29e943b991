// Which of Godot's built-in variables a VisualShader has an Input node or an output port for.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "port/port.h"

namespace shaderferry::visual {

class Builtins {
 public:
  Builtins(ShaderType type, std::string_view stage);

  /// The `input_name` of the Input node that reads a built-in.
  std::optional<std::string> input_name(std::string_view builtin) const;

  /// A colour has two ports: this one for its RGB, and the next for its alpha.
  std::optional<int> output_port(std::string_view builtin) const;

 private:
  std::string_view inputs_;
  std::string_view outputs_;
};

}  // namespace shaderferry::visual

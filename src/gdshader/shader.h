// What a .gdshader holds besides its functions.
#pragma once

#include <string>
#include <vector>

#include "ir/ir.h"
#include "port/port.h"

namespace shaderferry::gdshader {

struct Uniform {
  ir::Variable* variable = nullptr;
  Parameter parameter;
  std::vector<std::string> hints;
  std::string label;
  std::string group;
  int order = INT32_MAX;
  bool is_engines = false;  // a screen texture, which is no parameter
};

struct Shader {
  ShaderType type = ShaderType::spatial;
  std::string comment;
  std::vector<std::string> render_modes;
  std::vector<std::string> stencil_modes;
  std::vector<Uniform> uniforms;
  std::vector<std::string> includes;  // files of data/runtime
};

}  // namespace shaderferry::gdshader

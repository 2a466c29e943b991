#pragma once

#include "graph/drawing.h"
#include "ir/ir.h"
#include "port/port.h"
#include "visual/parameters.h"
#include "visual/sheet.h"

namespace shaderferry::visual {

/// Varyings that have getter and setter nodes are stored under this prefix.
constexpr std::string_view varying_prefix = "var_";

bool has_varying_nodes(const ir::Variable& varying);

struct ShaderParts {
  ir::Module& module;
  ShaderType type;
  const graph::Drawing& drawing;
  Parameters& parameters;
};

/// Turns a stage's statements into nodes, which uses them up. Throws Error if a graph cannot say the same.
Sheet stage_sheet(const ShaderParts& parts, ir::Function& function, std::string_view stage);

}  // namespace shaderferry::visual

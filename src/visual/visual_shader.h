// A port as a VisualShader resource instead of text. It is made from the same IR, after all lowering, so it knows
// nothing of Unity's nodes but where the author put them.
#pragma once

#include <string>

#include "gdshader/shader.h"
#include "graph/drawing.h"
#include "ir/ir.h"

namespace shaderferry::visual {

/// The text of a .tres file, from a module that is legalised but not yet named. Throws Error, with the ID
/// "visual-fallback" and a message that goes on from "because", if a VisualShader cannot say the same.
std::string write_visual_shader(ir::Module& module, gdshader::Shader& shader, const graph::Drawing& drawing);

}  // namespace shaderferry::visual

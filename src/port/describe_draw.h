// All that a lowered draw needs besides its functions: render modes, uniforms, includes, warnings and its text.
#pragma once

#include "gdshader/shader.h"
#include "lower/lighting.h"
#include "lower/textures.h"
#include "port/compile_draw.h"
#include "stages/draws.h"
#include "stages/program.h"

namespace shaderferry {

struct LoweredDraw {
  const DrawContext& context;
  ir::Module& module;
  stages::Program& program;
  const stages::Draw& draw;
  lower::Shading shading;
  const lower::TextureHints& texture_hints;
};

bool reads_screen(const ir::Module& module);

/// Completes `result`, which already says how many draws the pass has and whether this one is transparent.
void describe_draw(const LoweredDraw& lowered, gdshader::Shader shader, CompiledDraw& result);

}  // namespace shaderferry

#pragma once

#include <string>
#include <vector>

#include "shaderlab/document.h"
#include "shaderlab/outline.h"

namespace shaderferry::shaderlab {

struct UsageChoice {
  unity::Usage usage = unity::Usage::mesh;
  std::string reason;
};

/// ShaderLab does not say what a shader draws on, so this goes by the marks of Unity's templates. In doubt it is a
/// mesh: on a quad, a mesh shader still shows what a 2D one would.
UsageChoice choose_usage(const Document& document, const SubShader& subshader,
                         const std::vector<const PassBlock*>& passes, const Outline& outline, int queue);

}  // namespace shaderferry::shaderlab

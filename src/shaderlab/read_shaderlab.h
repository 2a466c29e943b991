#pragma once

#include "unity/shader.h"
#include "unity/sources.h"

namespace shaderferry::shaderlab {

/// Reads a .shader file and picks the SubShader and the passes that make its picture. Throws Error.
unity::Shader read_shaderlab(const unity::SourceFile& file, const unity::Sources& sources);

}  // namespace shaderferry::shaderlab

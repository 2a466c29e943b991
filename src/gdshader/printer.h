#pragma once

#include "gdshader/shader.h"

namespace shaderferry::gdshader {

/// The text of a .gdshader, from a module that is legalised and named.
std::string print(const ir::Module& module, const Shader& shader);

}  // namespace shaderferry::gdshader

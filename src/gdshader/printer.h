#pragma once

#include "gdshader/shader.h"
#include "ir/inventory.h"

namespace shaderferry::gdshader {

/// The text of a .gdshader, from a module that is legalised and named.
std::string print(const ir::Module& module, const ir::Inventory& inventory, const Shader& shader);

// The same in parts, for a VisualShader.

/// What the stages need besides uniforms and varyings: includes, structs, constants and functions.
std::string print_definitions(const ir::Module& module, const Shader& shader);
std::string print_uniform(const Uniform& uniform);
std::string print_varying(const ir::Variable& varying);
std::string print_block(const ir::Block& block);

}  // namespace shaderferry::gdshader

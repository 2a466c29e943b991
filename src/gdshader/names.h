#pragma once

#include "gdshader/shader.h"
#include "ir/inventory.h"

namespace shaderferry::gdshader {

/// `name`, or the nearest one that Godot allows. It depends on nothing else, so all passes of a port agree.
std::string legal_name(std::string_view name);

/// Gives everything a legal name that hides no other, keeping the author's wherever it can. Godot refuses a local that
/// hides a uniform, and on some renderers silently reads the uniform instead.
void assign_names(ir::Module& module, const ir::Inventory& inventory, Shader& shader);

}  // namespace shaderferry::gdshader

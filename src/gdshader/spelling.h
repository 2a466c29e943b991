// How Godot's shading language spells types, numbers and expressions.
#pragma once

#include <string>

#include "ir/ir.h"

namespace shaderferry::gdshader {

std::string type_text(ir::Type type);
/// "vec3 name", or "float name[4]".
std::string declaration_text(ir::Type type, std::string_view name);
std::string number_text(ir::Base base, double number);

/// Appends a legalised expression, with only the parentheses that it needs.
void append_expression(std::string& text, const ir::Expr* expr);

}  // namespace shaderferry::gdshader

// The questions that several passes ask of the IR.
#pragma once

#include <optional>
#include <string_view>

#include "ir/ir.h"

namespace shaderferry::ir {

/// The variable at the bottom of a chain of members, indices and swizzles, or null.
Variable* root_variable(const Expr* expr);

/// Of a statement `variable = value`, or a declaration with a value, the variable; else null.
Variable* assigned_variable(const Stmt* stmt);
Expr*& assigned_value(Stmt* stmt);

/// The last statement directly in the block that assigns this built-in, or null.
Stmt* find_output(const Block& block, std::string_view name);

/// Whether evaluating it writes something or may discard.
bool has_effects(const Expr* expr);

/// Whether it costs nothing to evaluate again.
bool is_cheap(const Expr* expr);

/// Whether it fills a vector from one scalar.
bool is_splat(const Expr* expr);

/// Whether it calls the library's function of that name. `expr` may be null.
bool calls_library(const Expr* expr, std::string_view name);

/// Whether it is made of literals alone.
bool is_literal(const Expr* expr);

/// The number that a literal scalar or vector has in every component.
std::optional<double> uniform_number(const Expr* expr);

bool is_same(const Expr* a, const Expr* b);
int node_count(const Expr* expr);

/// Whether the statement at `position` is printed in the header of the loop after it.
bool is_loop_header(const Block& block, size_t position);

}  // namespace shaderferry::ir

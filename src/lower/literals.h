// Questions about literal values that the simplifier and the legaliser share.
#pragma once

#include <optional>

#include "ir/builder.h"

namespace shaderferry::lower {

using Numbers = std::array<double, 4>;

/// The components of a literal scalar or vector. A scalar fills all four.
std::optional<Numbers> numbers_of(const ir::Expr* expr);
ir::Expr* from_numbers(const ir::Builder& build, ir::Type type, const Numbers& numbers);

/// Godot reprints a float literal with 14 decimals, which changes very small ones.
bool survives_reprinting(double number);

}  // namespace shaderferry::lower

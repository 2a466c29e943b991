#pragma once

#include <optional>

#include "ir/ir.h"

namespace shaderferry::ir {

/// The value of a scalar made of literals, constants and operators, if it is finite.
std::optional<double> evaluate(const Expr* expr);

/// One operator on numbers of the given base type.
std::optional<double> evaluate(Op op, Base base, double left, double right);

}  // namespace shaderferry::ir

#pragma once

#include <string>

#include "ir/ir.h"

namespace shaderferry::ir {

/// The IR as text, for tests and debugging. Expressions are in prefix form: `(add a (lerp b c 0.5))`.
std::string dump(const Expr* expr);
std::string dump(const Function& function);
std::string dump(const Module& module);

}  // namespace shaderferry::ir

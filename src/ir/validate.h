#pragma once

#include "ir/ir.h"

namespace shaderferry::ir {

/// Throws an `internal-error` that names `stage_of_work` if the module breaks a rule of ir.h.
void validate(const Module& module, std::string_view stage_of_work);

}  // namespace shaderferry::ir

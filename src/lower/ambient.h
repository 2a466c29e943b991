#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

/// No built-in reads Godot's ambient light, but Godot adds it times ALBEDO. If the colour is `a + b * ambient` in each
/// channel, gives a copy of the fragment stage that computes `a` as before and assigns `b` to `factor`; else null.
ir::Function* factor_out_ambient(ir::Module& module, const ir::Function& fragment, ir::Variable* factor);

}  // namespace shaderferry::lower

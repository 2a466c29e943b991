#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

/// No built-in reads Godot's ambient light or the result of its lighting, but Godot multiplies both by ALBEDO. If the
/// colour is `a + b * light` in each channel, where `light` is the intrinsic that stands for one of those, gives a copy
/// of the fragment stage that computes `a` as before and assigns `b` to `factor`; else null.
ir::Function* factor_out(ir::Module& module, const ir::Function& fragment, ir::Intrinsic light, ir::Variable* factor);

}  // namespace shaderferry::lower

#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

/// Gives a copy of the statements of `fragment` that light() needs, with SHADED as its only output.
///
/// With `shares_values`, those are the statements that depend on a light, and `fragment` is changed to pass what they
/// read in varyings, so that no texture is read twice. Without, they are all of them.
ir::Block slice_for_light(ir::Module& module, ir::Function& fragment, bool shares_values);

/// Takes out what light() cannot do, and fragment() has done: discarding, and every output but SHADED.
void keep_only_color(ir::Block& block);

}  // namespace shaderferry::lower

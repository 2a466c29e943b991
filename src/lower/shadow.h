// A shader that only casts a shadow needs of fragment() just what changes the shadow's shape.
#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

/// Whether fragment() discards or sets the depth.
bool shapes_shadow(const ir::Module& module);

/// Removes the other outputs of fragment(), once its calls are resolved.
void keep_only_shape(ir::Module& module);

}  // namespace shaderferry::lower

#pragma once

#include "ir/inventory.h"

namespace shaderferry::lower {

/// Warns of code whose picture depends on the GPU and its compiler, and so will not be Unity's to the pixel:
/// `frac(sin(x) * 43758.5)`, and derivatives of values that do not vary evenly across a triangle.
void warn_of_gpu_dependence(ir::Module& module, const ir::Inventory& inventory);

}  // namespace shaderferry::lower

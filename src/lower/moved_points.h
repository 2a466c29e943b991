#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

/// Godot gives lights and shadows at the pixel alone. This warns where the fragment stage passes a point that it has
/// moved to a library parameter with the semantic SF_PIXEL. Run it before calls are resolved.
void warn_of_moved_points(ir::Module& module);

}  // namespace shaderferry::lower

#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

/// Removes the varyings that nothing reads, that nothing writes, that repeat another, or that only carry what Godot
/// interpolates anyway, and tidies the stages that this changes:
///
///   vertex(): uv = flip_v(UV);   fragment(): texture(t, flip_v(uv))   ->   fragment(): texture(t, UV)
void remove_needless_varyings(ir::Module& module);

/// A stage that reads a built-in which it lacks gets it from the stage before, in a varying.
void forward_builtins(ir::Module& module);

/// Godot's RenderingDevice has 17 slots for varyings, and even a float takes a whole one. Packs them into vec4s if
/// there are more. Returns whether they fit.
bool pack_varyings(ir::Module& module);

/// Godot learns which stage owns a varying only from an assignment to all of it, so one that is written in parts starts
/// at zero.
void start_varyings_whole(ir::Module& module);

}  // namespace shaderferry::lower

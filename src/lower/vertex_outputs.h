#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

/// Unity's vertex function returns a clip position, and Godot's moves VERTEX in object space. Where the position is the
/// engine's own transform of something, that something becomes VERTEX:
///
///   POSITION = PROJECTION * (VIEW * (MODEL * vec4(p, 1.0)));   ->   VERTEX = p;
///
/// Otherwise the library's sf_set_any_position() takes it, and this returns true.
bool place_vertex(ir::Module& module, ir::Library& library);

/// Picks the shortest way to give Godot a tangent-space normal, and keeps BINORMAL at right angles to a NORMAL or
/// TANGENT that the vertex stage changed, as Unity does.
void place_normals(ir::Module& module, ir::Library& library, bool is_two_sided);

/// Removes the assignments that give one of Godot's surface outputs the value that it starts with.
void drop_default_outputs(ir::Module& module);

}  // namespace shaderferry::lower

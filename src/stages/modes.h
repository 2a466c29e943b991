// Unity's stencil, depth, culling and queue as Godot's modes and priority.
#pragma once

#include <string>
#include <vector>

#include "stages/state.h"

namespace shaderferry::stages {

/// Godot's `stencil_mode` words; none if the pass leaves the stencil buffer alone.
std::vector<std::string> stencil_modes(const State& state, const Origin& origin, Diagnostics& diagnostics);

/// The render modes for culling and depth. `is_transparent` is whether Godot draws it in its transparent pass.
std::vector<std::string> depth_and_cull_modes(const State& state, bool is_transparent, const Origin& origin,
                                              Diagnostics& diagnostics);

/// A render priority that keeps the order of Unity's queues.
int queue_priority(int queue, bool is_transparent);

}  // namespace shaderferry::stages

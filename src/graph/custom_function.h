// Custom Function nodes, whose HLSL joins the program as the author wrote it.
#pragma once

#include "graph/scope.h"

namespace shaderferry::graph {

Value evaluate_custom_function(Scope& scope, Port port);
Type custom_function_output_type(Scope& scope, Port port);

/// Godot computes in full precision, but a node's precision picks between a file's `_float` and `_half` functions.
bool is_half_precision(const Scope& scope, const Node& node);

}  // namespace shaderferry::graph

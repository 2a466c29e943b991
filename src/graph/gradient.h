// Gradients, which are constants in Shader Graph.
#pragma once

#include <string>

#include "graph/scope.h"

namespace shaderferry::graph {

/// A Sample Gradient node calls a function that is written for its gradient.
std::string sample_gradient_formula(Scope& scope, const Node& node);

/// The gradient as a value of Unity's Gradient struct, for a Custom Function.
std::string gradient_constant(const Value& gradient);

}  // namespace shaderferry::graph

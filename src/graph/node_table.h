// Every node that Unity has, and what each becomes.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "graph/graph.h"
#include "graph/value.h"

namespace shaderferry::graph {

class Scope;

/// One of `formula`, `make_formula` and `evaluate` gives the node its body. With none, `remark` says why.
struct NodeKind {
  std::string_view types;  // its class, then former names of that class, separated by spaces
  std::string_view title;
  std::string_view formula;  // as formula.h describes
  std::string_view remark;   // for the manual: how the port differs
  /// For a node whose ports or code depend on more than a formula can say.
  std::string (*make_formula)(Scope&, const Node&) = nullptr;
  /// For a node that is more than an expression. Without `output_type`, the file's slots give the types.
  Value (*evaluate)(Scope&, Port) = nullptr;
  Type (*output_type)(Scope&, Port) = nullptr;

  bool is_supported() const { return !formula.empty() || make_formula != nullptr || evaluate != nullptr; }
};

struct NodeCategory {
  std::string_view title;
  std::span<const NodeKind> kinds;
};

std::span<const NodeCategory> node_categories();

/// Null for a class that is not Unity's.
const NodeKind* find_node_kind(std::string_view type);

}  // namespace shaderferry::graph

// Adds nodes to a sheet and joins them, making use of what Godot converts by itself along a wire: it cuts a vector
// short, fills one from a scalar, and turns a Boolean or an integer into a float.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <tuple>

#include "ir/ir.h"
#include "visual/sheet.h"

namespace shaderferry::visual {

/// A value on a sheet: an output of a node, or a literal that an input can hold.
struct Wire {
  int node = no_node;
  int port = 0;
  ir::Type port_type;
  ir::Type type;  // what the value is taken as
  const ir::Expr* literal = nullptr;
  bool is_risky = false;  // it may be infinite or NaN
};

class Wiring {
 public:
  explicit Wiring(Sheet& sheet) : sheet_(sheet) {}

  /// The first node that is added for one of the author's takes its place.
  int add(SheetNode node, const graph::Box* box);
  Wire add_source(SheetNode node, ir::Type type, const graph::Box* box) {
    return {add(std::move(node), box), 0, type, type};
  }
  SheetNode& operator[](int node) { return sheet_.nodes[node]; }

  /// A literal is typed into the port.
  void connect(Wire wire, int node, int port, ir::Type type);

  /// For an input that cannot hold a literal, and for the author's own constant nodes.
  Wire as_node(const Wire& wire, const graph::Box* box);

  /// The same value as a shorter vector, or a scalar as a vector.
  Wire as_type(Wire wire, ir::Type type);
  Wire lane(const Wire& wire, int index, const graph::Box* box);
  Wire compose(std::span<const Wire> lanes, int node);
  static SheetNode compose_node(int width);

 private:
  /// A wire that was cut short would bring its other components back if it were widened.
  Wire exactly(const Wire& wire);

  Sheet& sheet_;
  std::map<const graph::Box*, int> first_nodes_;
  std::map<std::tuple<const graph::Box*, int, int>, int> decomposers_;
};

}  // namespace shaderferry::visual

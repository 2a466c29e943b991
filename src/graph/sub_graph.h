// Sub graphs, as functions. One is written for each way in which a sub graph is used: its dropdowns, gradients and
// sampler states are constants in it, and it has only the inputs and outputs that are needed.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "graph/graph.h"
#include "graph/value.h"

namespace shaderferry::graph {

class Scope;

/// What one use of a sub graph gives to one of its inputs.
struct Argument {
  bool is_connected = false;
  int choice = 0;  // of a dropdown
  Value value;     // inside the function: a parameter or a constant
  bool is_read = false;
  bool is_read_as_normal_map = false;
};

struct Arguments {
  std::vector<Argument> by_input;  // in the order of Graph::inputs
  bool is_half = false;            // the precision of the node that uses the sub graph
};

struct SubGraphFunction {
  std::string name;
  Arguments arguments;
  /// By slot. Numbers are returned or passed out. The others are constants or parameters, which the caller has too.
  std::vector<std::pair<int, Value>> outputs;
};

struct SubGraphs {
  std::map<std::string, std::shared_ptr<const Graph>, std::less<>> by_guid;  // null for one that is missing
  std::unordered_map<std::string, SubGraphFunction> functions;
  std::vector<const Graph*> open;  // those being written, outermost first
};

Value evaluate_sub_graph(Scope& scope, Port port);
Type sub_graph_output_type(Scope& scope, Port port);
bool has_lost_output(Scope& scope, Port port);
/// The GUID of a node's sub graph if that is not in the input, else nothing.
std::string_view missing_sub_graph(Scope& scope, const Node& node);

/// A Property node, in a graph or a sub graph.
Value evaluate_property(Scope& scope, Port port);
Type property_type(Scope& scope, Port port);

void mark_as_normal_map(Scope& scope, const Value& texture);

}  // namespace shaderferry::graph

// The body of one function: a stage of the graph, or one use of a sub graph. Asking for a value writes the statements
// that compute it, once, so nodes that nothing reads cost nothing and cannot fail the graph.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/formula.h"
#include "graph/graph.h"
#include "graph/names.h"
#include "graph/value.h"
#include "graph/writer.h"

namespace shaderferry::graph {

struct Statement {
  std::string code;
  const Node* node = nullptr;
  std::vector<const Note*> notes;
};

/// An input at which a scope ends, and what to call a value that reaches it.
struct Root {
  Port input;
  std::string_view name;
};

class Scope {
 public:
  /// `arguments` is null for a stage.
  Scope(Writer& writer, const Graph& graph, std::span<const Root> roots, Arguments* arguments = nullptr);

  /// The output that feeds an input, if any.
  Port source(const Node& node, int slot);
  /// The type of that output. It writes no code.
  std::optional<Type> source_type(const Node& node, int slot);
  /// The narrowest vector at one of these inputs, or 1.
  int dynamic_width(const Node& node, std::span<const int> slots);

  Value input(const Node& node, const FormulaPort& port);
  Value input(const Node& node, int slot, Type type) { return input(node, {.id = slot, .type = type}); }
  Value output(Port port);

  /// The outputs of a node that lead to a root.
  const std::vector<int>& used_outputs(const Node& node) { return state(node).used_outputs; }
  /// How many requests for its values or types are under way.
  int& visits(const Node& node) { return state(node).visits; }

  /// For a node that computes several outputs at once.
  void set_output(Port port, Value value);

  /// Gives `value` a temporary, named after `label` unless the author has given a better name. The compiler
  /// puts it back in line unless it is used twice or `is_worth_a_name`.
  Value store(Port port, std::string_view label, Value value, bool is_worth_a_name = false);
  std::string local_name(std::string_view label) { return names_.local(label); }
  void add(std::string code, const Node* node = nullptr) { statements.push_back({std::move(code), node}); }

  Writer& writer;
  const Graph& graph;
  Arguments* const arguments;
  std::vector<Statement> statements;

 private:
  struct NodeState {
    std::optional<Formula> formula;  // with its dynamic types resolved
    std::vector<std::pair<int, Value>> outputs;
    std::vector<int> used_outputs;
    std::string_view authors_name;
    bool ends_group = false;
    int visits = 0;
  };

  NodeState& state(const Node& node) { return states_[&node - graph.nodes.data()]; }
  void trace_uses(std::span<const Root> roots);
  const Formula* formula(const Node& node);
  void resolve_types(const Node& node, Formula& formula);
  Type output_type(Port port);
  Value compute(const Node& node, const FormulaPort& output);
  Value referenced(const Node& node, std::string_view name);
  Value unconnected(const Node& node, const FormulaPort& port);

  std::vector<NodeState> states_;
  Names names_;
};

/// Gives each sticky note to the statement of the node nearest to it.
void place_notes(std::span<Scope* const> scopes);

/// Appends a scope's statements, with group titles and notes as comments.
void add_body(unity::Chunk& chunk, const Scope& scope);

}  // namespace shaderferry::graph

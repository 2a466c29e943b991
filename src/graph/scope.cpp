#include "graph/scope.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "base/characters.h"
#include "base/text.h"
#include "graph/node_table.h"
#include "graph/spaces.h"

namespace shaderferry::graph {
namespace {

constexpr int longest_chain = 2000;

/// Counts how far a chain of nodes has been followed, and how often it has passed this node.
class ChainLink {
 public:
  ChainLink(Scope& scope, const Node& node) : depth_(scope.writer.depth), visits_(scope.visits(node)) {
    constexpr int most_visits = 16;  // a node's outputs may read each other
    if (depth_ == longest_chain || visits_ == most_visits) {
      throw Error("graph-too-deep",
                  fmt::format("The node feeds itself, or starts a chain of more than {} nodes.", longest_chain),
                  scope.graph.origin(node));
    }
    ++depth_;
    ++visits_;
  }
  ChainLink(const ChainLink&) = delete;
  ~ChainLink() {
    --depth_;
    --visits_;
  }

 private:
  int& depth_;
  int& visits_;
};

/// Runs `work`, and points any error that has no place yet to the node.
template <typename Work>
auto at_node(Scope& scope, const Node& node, const Work& work) {
  const ChainLink link(scope, node);
  try {
    return work();
  } catch (Error& error) {
    if (error.diagnostic.origin.file.empty()) error.diagnostic.origin = scope.graph.origin(node);
    throw;
  }
}

const NodeKind* kind_of(Scope& scope, const Node& node) {
  const NodeKind* sample = node.type == "SubGraphNode" ? find_node_kind(missing_sub_graph(scope, node)) : nullptr;
  return sample != nullptr ? sample : find_node_kind(node.type);
}

/// A sub graph's slots are numbered by hashes, so its formula's inputs take their IDs from the node.
void take_input_ids(Formula& formula, const Node& node) {
  auto port = formula.inputs.begin();
  for (const Slot& slot : node.slots) {
    if (!slot.is_output() && port != formula.inputs.end()) (port++)->id = slot.id;
  }
  for (; port != formula.inputs.end(); ++port) port->id = std::numeric_limits<int>::min();
}

const NodeKind& supported_kind(Scope& scope, const Node& node) {
  const NodeKind* kind = kind_of(scope, node);
  if (kind == nullptr) {
    throw Error(
        "graph-unknown-node",
        fmt::format("{} is not one of Unity's nodes. Its code is in a C# script, which the graph does not hold.",
                    node.full_type));
  }
  if (!kind->is_supported()) {
    throw Error("graph-unsupported-node", fmt::format("The {} node has no port. {}", kind->title, kind->remark));
  }
  return *kind;
}

const FormulaPort* find_port(const std::vector<FormulaPort>& ports, const auto& matches) {
  const auto found = std::find_if(ports.begin(), ports.end(), matches);
  return found == ports.end() ? nullptr : &*found;
}

const FormulaPort& formula_output(const Formula& formula, int id) {
  const FormulaPort* port = find_port(formula.outputs, [&](const FormulaPort& each) { return each.id == id; });
  if (port == nullptr)
    throw Error("graph-unsupported-node", fmt::format("The node has no output {} that is known.", id));
  return *port;
}

std::string_view take_word(std::string_view& text) {
  const size_t length = std::find_if_not(text.begin(), text.end(), is_word_character) - text.begin();
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

}  // namespace

Scope::Scope(Writer& writer, const Graph& graph, std::span<const Root> roots, Arguments* arguments)
    : writer(writer), graph(graph), arguments(arguments), states_(graph.nodes.size()) {
  trace_uses(roots);
}

/// Finds the outputs that are read, and the nodes that the author has in effect named: one that feeds a root, and the
/// only one whose result leaves a group.
void Scope::trace_uses(std::span<const Root> roots) {
  std::vector<std::vector<const Node*>> exits(graph.group_titles.size());
  std::vector<const Node*> pending;
  const auto use = [&](Port port, int from_group) {
    std::vector<int>& used = state(*port.node).used_outputs;
    if (used.empty()) pending.push_back(port.node);
    if (std::find(used.begin(), used.end(), port.slot) == used.end()) used.push_back(port.slot);
    if (port.node->group != no_group && port.node->group != from_group) exits[port.node->group].push_back(port.node);
  };
  for (const Root& root : roots) {
    if (const Port port = root.input.node->source(root.input.slot)) {
      use(port, no_group);
      state(*port.node).authors_name = root.name;
    }
  }
  while (!pending.empty()) {
    const Node& node = *pending.back();
    pending.pop_back();
    for (const Edge& edge : node.edges) use(edge.source, node.group);
  }
  for (size_t group = 0; group < exits.size(); ++group) {
    const std::vector<const Node*>& nodes = exits[group];
    const std::string_view title = graph.group_titles[group];
    if (title.empty()) continue;
    for (const Node* node : nodes) state(*node).ends_group = true;
    const bool is_short = std::count(title.begin(), title.end(), ' ') < 3;
    if (is_short && !nodes.empty() && std::count(nodes.begin(), nodes.end(), nodes[0]) == std::ssize(nodes)) {
      state(*nodes[0]).authors_name = title;
    }
  }
}

Port Scope::source(const Node& node, int slot) {
  const Port port = node.source(slot);
  // Unity drops the edge from an output that a sub graph has lost.
  const bool is_lost = port && port.node->type == "SubGraphNode" && has_lost_output(*this, port);
  return is_lost ? Port() : port;
}

std::optional<Type> Scope::source_type(const Node& node, int slot) {
  const Port port = source(node, slot);
  return port ? std::optional(output_type(port)) : std::nullopt;
}

int Scope::dynamic_width(const Node& node, std::span<const int> slots) {
  int narrowest = 1;
  for (const int slot : slots) {
    const int width = source_type(node, slot).value_or(Type()).width;
    if (width > 1 && (narrowest == 1 || width < narrowest)) narrowest = width;
  }
  return narrowest;
}

const Formula* Scope::formula(const Node& node) {
  if (state(node).formula) return &*state(node).formula;
  const NodeKind& kind = supported_kind(*this, node);
  if (kind.evaluate != nullptr) return nullptr;
  Formula formula = kind.make_formula != nullptr ? parse_formula(kind.make_formula(*this, node), node.data)
                                                 : parse_formula(kind.formula, node.data);
  if (node.type == "SubGraphNode") take_input_ids(formula, node);
  resolve_types(node, formula);
  return &state(node).formula.emplace(std::move(formula));
}

void Scope::resolve_types(const Node& node, Formula& formula) {
  std::vector<int> dynamic_inputs;
  dynamic_inputs.reserve(formula.inputs.size());
  for (const FormulaPort& port : formula.inputs) {
    if (port.type.width == 0) dynamic_inputs.push_back(port.id);
  }
  const int width = dynamic_width(node, dynamic_inputs);
  for (std::vector<FormulaPort>* ports : {&formula.inputs, &formula.outputs}) {
    for (FormulaPort& port : *ports) {
      if (port.type.width == 0) port.type.width = port.type.kind == Kind::matrix ? std::max(width, 2) : width;
    }
  }
}

Type Scope::output_type(Port port) {
  const Node& node = *port.node;
  return at_node(*this, node, [&] {
    const NodeKind* kind = kind_of(*this, node);
    if (kind != nullptr && kind->output_type != nullptr) return kind->output_type(*this, port);
    if (kind != nullptr && kind->is_supported() && kind->evaluate == nullptr) {
      return formula_output(*formula(node), port.slot).type;
    }
    const Slot* slot = node.slot(port.slot);
    return slot != nullptr ? type_of_class(slot->type).value_or(Type()) : Type();
  });
}

Value Scope::output(Port port) {
  const Node& node = *port.node;
  auto& known = state(node).outputs;
  const auto found = std::ranges::find(known, port.slot, &std::pair<int, Value>::first);
  if (found != known.end()) return found->second;
  const auto evaluate = [&] {
    const Formula* ports = formula(node);
    return ports != nullptr ? compute(node, formula_output(*ports, port.slot))
                            : supported_kind(*this, node).evaluate(*this, port);
  };
  return known.emplace_back(port.slot, at_node(*this, node, evaluate)).second;
}

void Scope::set_output(Port port, Value value) { state(*port.node).outputs.emplace_back(port.slot, std::move(value)); }

Value Scope::input(const Node& node, const FormulaPort& port) {
  const Port from = source(node, port.id);
  Value value = from ? output(from) : unconnected(node, port);
  const Type given = value.type;
  if (!convert(value, port.type)) {
    throw Error("graph-malformed",
                fmt::format("A {} is connected to an input that takes a {}.", given.hlsl(), port.type.hlsl()),
                graph.origin(node));
  }
  return value;
}

Value Scope::unconnected(const Node& node, const FormulaPort& port) {
  const Slot* slot = node.slot(port.id);
  const Json data = slot != nullptr ? slot->data : Json();
  if (port.type.is_texture()) {
    const bool is_normal = node.data["m_TextureType"].flag();
    return writer.uniforms.held_texture(
        data, port.type, is_normal ? unity::DefaultTexture::bump : unity::DefaultTexture::white, node.title());
  }
  if (port.type.kind == Kind::sampler) return writer.uniforms.sampler({});
  if (port.type.kind == Kind::gradient) return {.type = port.type, .gradient = data["m_Value"]};
  if (port.reading == Reading::uv) return mesh_uv(writer.target, data["m_Channel"].integer());
  if (slot == nullptr) {
    if (port.code.empty()) return {stored_literal({}, port.type), port.type};
    return {std::string(port.code), vector_type(1)};
  }
  if (std::optional<Value> bound = bound_value(writer.target, *slot)) return *bound;
  if (port.reading == Reading::color) {
    return {color_literal(stored_numbers(data["m_Value"]), port.type.width, data["m_ColorMode"].flag()), port.type};
  }
  return {stored_literal(data["m_Value"], port.type), port.type};
}

/// What `$name` means in a node's formula.
Value Scope::referenced(const Node& node, std::string_view name) {
  const Formula& ports = *formula(node);
  const auto is_named = [&](const FormulaPort& each) { return each.name == name; };
  const FormulaPort* port = find_port(ports.inputs, is_named);
  if (port == nullptr) {
    port = find_port(ports.outputs, is_named);
    if (port == nullptr) throw std::logic_error(fmt::format("the formula of {} has no port {}", node.type, name));
    return output({&node, port->id});
  }
  if (port->type.kind == Kind::sampler && !source(node, port->id)) {
    const FormulaPort* texture =
        find_port(ports.inputs, [](const FormulaPort& each) { return each.type.is_texture(); });
    return {input(node, *texture).code + ".samplerstate", port->type};
  }
  Value value = input(node, *port);
  if (value.type.is_texture() && node.data["m_TextureType"].flag()) mark_as_normal_map(*this, value);
  return value;
}

Value Scope::compute(const Node& node, const FormulaPort& output) {
  Value result{.type = output.type};
  bool reads_texture = false;
  std::string_view rest = output.code;
  constexpr size_t usual_length = 96;
  result.code.reserve(usual_length);
  for (size_t at = 0; (at = rest.find('$')) != std::string_view::npos;) {
    result.code += rest.substr(0, at);
    rest.remove_prefix(at + 1);
    Value value = referenced(node, take_word(rest));
    if (rest.starts_with('@')) {
      rest.remove_prefix(1);
      const std::string tiling = referenced(node, take_word(rest)).tiling;
      if (!tiling.empty()) value.code = fmt::format("({0} * {1}.xy + {1}.zw)", value.code, tiling);
    }
    result.code += value.code;
    reads_texture = reads_texture || value.type.kind == Kind::sampler;
    if (result.subject.empty()) result.subject = std::move(value.subject);
  }
  result.code += rest;

  const std::string_view subject = result.subject.empty() ? "value" : std::string_view(result.subject);
  std::string label(output.name);
  if (label.starts_with('_')) {
    label.insert(0, subject);
  } else if (label.ends_with('_')) {
    label += subject;
  } else {
    result.subject = label;
  }
  return store({&node, output.id}, label, std::move(result), reads_texture && !node.data["m_TextureType"].flag());
}

Value Scope::store(Port port, std::string_view label, Value value, bool is_worth_a_name) {
  const bool is_drawn = writer.keeps_every_node && arguments == nullptr;
  if (!is_drawn && (is_identifier(value.code) || port.node->type == "PropertyNode")) return value;
  const NodeState& node = state(*port.node);
  const bool is_the_result = node.used_outputs.size() == 1 && node.used_outputs[0] == port.slot;
  if (is_the_result && !node.authors_name.empty())
    label = value.subject = subject_of(node.authors_name, std::string(label));
  // A group's result gets a line of its own, which keeps the group's title above its own code.
  const bool is_kept = is_drawn || is_worth_a_name || (is_the_result && node.ends_group && !port.node->edges.empty());
  std::string name = names_.local(label);
  add(concat({is_kept ? "" : "inline ", value.type.hlsl(), " ", name, " = ", value.code, ";"}), port.node);
  value.code = std::move(name);
  return value;
}

}  // namespace shaderferry::graph

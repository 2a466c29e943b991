// Nodes that compute nothing: they pick among values, or hand one on.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "graph/special_nodes.h"

namespace shaderferry::graph {
namespace {

/// One input for each entry of a dropdown or an enum keyword. They are named E0, E1 and so on.
std::string entry_ports(const std::vector<Json>& entries) {
  if (entries.empty()) throw Error("graph-malformed", "The node has no entries to choose from.");
  std::string ports;
  for (size_t i = 0; i < entries.size(); ++i) {
    ports += fmt::format("{}{}:vector E{}", i == 0 ? "" : ",", entries[i]["id"].integer(static_cast<int>(i) + 1), i);
  }
  return ports;
}

Argument* argument_for(Scope& scope, const Input& input) {
  return scope.arguments != nullptr ? &scope.arguments->by_input[&input - scope.graph.inputs.data()] : nullptr;
}

}  // namespace

std::string branch_on_connection_formula(Scope& scope, const Node& node) {
  Port tested = scope.source(node, 0);
  for (size_t i = 0; i < scope.graph.nodes.size() && tested && tested.node->type == "RedirectNodeData"; ++i) {
    tested = scope.source(*tested.node, 0);
  }
  const bool is_property = tested && tested.node->type == "PropertyNode";
  const Argument* argument = is_property ? argument_for(scope, scope.graph.input_of(*tested.node)) : nullptr;
  return fmt::format("1:vector Connected, vector Unconnected -> vector _input = ${}",
                     argument != nullptr && argument->is_connected ? "Connected" : "Unconnected");
}

std::string custom_interpolator_formula(Scope& scope, const Node& node) {
  const std::string_view name = node.data["customBlockNodeName"].text();
  for (const Block& block : scope.writer.target.blocks) {
    if (block.interpolator_width == 0 || block.name != name) continue;
    std::string& varying = scope.writer.interpolators[&block];
    if (varying.empty()) varying = scope.writer.names.global(name);
    return fmt::format("-> {} {} = {}", vector_type(block.interpolator_width).hlsl(), subject_of(name, "interpolated"),
                       varying);
  }
  throw Error("graph-malformed", fmt::format("The vertex stage has no custom interpolator named \"{}\".", name));
}

std::string dropdown_formula(Scope& scope, const Node& node) {
  const Input& dropdown = scope.graph.input_of(node);
  const std::vector<Json> entries = dropdown.data["m_Entries"].items();
  const std::string ports = entry_ports(entries);
  const Argument* argument = argument_for(scope, dropdown);
  const int choice = argument != nullptr ? argument->choice : dropdown.data["m_Value"].integer();
  return fmt::format("{} -> 0:vector chosen_ = $E{}", ports,
                     std::clamp(choice, 0, static_cast<int>(entries.size()) - 1));
}

std::string keyword_formula(Scope& scope, const Node& node) {
  const Input& keyword = scope.graph.input_of(node);
  const auto test = [&](size_t index) {
    return scope.writer.uniforms.keyword_test(keyword, static_cast<int>(index), scope.arguments != nullptr);
  };
  if (!keyword.data["m_KeywordType"].flag()) {
    return fmt::format("1:vector On, vector Off -> 0:vector chosen_ = {} ? $On : $Off", test(1));
  }
  const std::vector<Json> entries = keyword.data["m_Entries"].items();
  std::string formula = entry_ports(entries) + " -> 0:vector chosen_ = ";
  for (size_t i = 0; i + 1 < entries.size(); ++i) formula += fmt::format("{} ? $E{} : ", test(i), i);
  return fmt::format("{}$E{}", formula, entries.size() - 1);
}

Value evaluate_gradient(Scope& /*scope*/, Port port) { return {.type = {Kind::gradient}, .gradient = port.node->data}; }

Value evaluate_redirect(Scope& scope, Port port) { return scope.input(*port.node, 0, redirect_type(scope, port)); }

Type redirect_type(Scope& scope, Port port) { return scope.source_type(*port.node, 0).value_or(Type()); }

Value evaluate_sampler_state(Scope& scope, Port port) { return scope.writer.uniforms.sampler(port.node->data); }

Value evaluate_split_texture_transform(Scope& scope, Port port) {
  constexpr int tiling_slot = 1, texture_slot = 3;
  Value texture = scope.input(*port.node, 0, {Kind::texture_2d});
  const std::string tiling = std::exchange(texture.tiling, "");
  if (port.slot == texture_slot) return texture;
  const bool is_tiling = port.slot == tiling_slot;
  const std::string code = tiling.empty() ? literal({is_tiling ? 1.0F : 0.0F, is_tiling ? 1.0F : 0.0F}, 2)
                                          : tiling + (is_tiling ? ".xy" : ".zw");
  const std::string label = is_tiling ? "tiling" : "offset";
  return scope.store(port, label, {code, vector_type(2), label});
}

Value evaluate_texture_asset(Scope& scope, Port port) {
  const Node& node = *port.node;
  return scope.writer.uniforms.held_texture(node.data, type_of_class(node.type).value_or(Type()), {}, node.title());
}

}  // namespace shaderferry::graph

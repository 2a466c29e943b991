#include "graph/show_node.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"

namespace shaderferry::graph {
namespace {

const Node& node_to_show(const Graph& graph, std::string_view name) {
  std::set<std::string_view> titles;
  std::vector<const Node*> found;
  for (const Node& node : graph.nodes) {
    if (std::none_of(node.slots.begin(), node.slots.end(), [](const Slot& slot) { return slot.is_output(); })) continue;
    titles.insert(node.title());
    if (equals_ignoring_case(node.title(), name) || node.id.starts_with(name)) found.push_back(&node);
  }
  if (found.size() == 1) return *found.front();
  if (found.empty()) {
    throw Error("nothing-to-show", fmt::format("No node is called {}. There are: {}.", name, fmt::join(titles, ", ")));
  }
  std::vector<std::string> choices;
  for (const Node* node : found) {
    const std::string_view group = node->group == no_group ? "" : graph.group_titles.at(node->group);
    choices.push_back(fmt::format("{} at ({:.0f}, {:.0f}){}{}", node->id.substr(0, 8), node->bounds().x,
                                  node->bounds().y, group.empty() ? "" : " in ", group));
  }
  throw Error("nothing-to-show",
              fmt::format("Several nodes are called {}. Pick one by its ID: {}.", name, fmt::join(choices, "; ")));
}

Port port_to_show(const Graph& graph, std::string_view name) {
  const size_t colon = name.rfind(':');
  const Node& node = node_to_show(graph, name.substr(0, colon));
  std::vector<std::string_view> labels;
  for (const Slot& slot : node.slots) {
    if (!slot.is_output()) continue;
    const std::string_view label = labels.emplace_back(slot.data["m_DisplayName"].text());
    if (colon == std::string_view::npos || equals_ignoring_case(label, name.substr(colon + 1))) return {&node, slot.id};
  }
  throw Error("nothing-to-show", fmt::format("Its outputs are: {}.", fmt::join(labels, ", ")), graph.origin(node));
}

}  // namespace

void show_node(Graph& graph, Target& target, std::string_view name) {
  const Block* block = target.block("BaseColor") ? target.block("BaseColor") : target.block("SpriteColor");
  if (block == nullptr) throw Error("nothing-to-show", "The graph has no colour output on which to show a node.");
  const Block color{"BaseColor", block->input};
  std::vector<Edge>& edges = graph.nodes[color.input.node - graph.nodes.data()].edges;
  edges.insert(edges.begin(), {color.input.slot, port_to_show(graph, name)});

  Target plain{.pipeline = target.pipeline, .blocks = {color}};
  plain.state.cull = target.state.cull;
  if (target.material == Material::fullscreen) plain.material = target.material;
  if (target.is_tinted) plain.material = Material::sprite_unlit;
  for (const Block& each : target.blocks) {
    if (each.name == "Position" || each.interpolator_width > 0) plain.blocks.push_back(each);
  }
  target = std::move(plain);
}

}  // namespace shaderferry::graph

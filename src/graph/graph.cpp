#include "graph/graph.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/path.h"
#include "base/text.h"

namespace shaderferry::graph {

const Slot* Node::slot(int slot_id) const {
  const auto found = std::find_if(slots.begin(), slots.end(), [&](const Slot& each) { return each.id == slot_id; });
  return found == slots.end() ? nullptr : &*found;
}

Port Node::source(int input) const {
  const auto found = std::find_if(edges.begin(), edges.end(), [&](const Edge& each) { return each.input == input; });
  return found == edges.end() ? Port() : found->source;
}

Rect Node::bounds() const { return stored_rect(data["m_DrawState"]["m_Position"]); }

std::string Node::label() const {
  const std::string_view own_title = title();
  return concat({own_title.empty() ? full_type : own_title, " (", id, ")"});
}

const Node* Graph::node(std::string_view id) const {
  const auto found = nodes_by_id.find(id);
  return found == nodes_by_id.end() ? nullptr : found->second;
}

const Input& Graph::input_of(const Node& node) const {
  for (const std::string_view field :
       {"m_Property", "m_PropertyGuidSerialized", "m_Keyword", "m_KeywordGuidSerialized", "m_Dropdown"}) {
    const Json reference = node.data[field];
    if (!reference) continue;
    const auto found = inputs_by_id.find(reference.is_object() ? reference["m_Id"].text() : reference.text());
    if (found != inputs_by_id.end()) return *found->second;
  }
  throw Error("graph-malformed", "The node reads a property that the graph does not have.", origin(node));
}

std::string_view Graph::name() const { return without_extension(file_name_of(path)); }

std::array<float, 4> stored_numbers(Json value) {
  if (!value.is_object()) {
    const float number = value.number();
    return {number, number, number, number};
  }
  if (value["x"]) return {value["x"].number(), value["y"].number(), value["z"].number(), value["w"].number()};
  if (value["r"]) return {value["r"].number(), value["g"].number(), value["b"].number(), value["a"].number()};
  return {value["e00"].number(), value["e01"].number(), value["e02"].number(), value["e03"].number()};
}

Rect stored_rect(Json value) {
  // A graph that was laid out while its window was closed has places that are not finite.
  const auto number = [&](std::string_view key) { return std::clamp(value[key].number(), -1e6F, 1e6F); };
  return {number("x"), number("y"), number("width"), number("height")};
}

std::string_view referenced_guid(std::string_view reference) {
  constexpr std::string_view key = "\"guid\"";
  const size_t field = reference.find(key);
  if (field == std::string_view::npos) return {};
  const size_t quote = reference.find('"', field + key.size());
  return quote == std::string_view::npos ? std::string_view() : reference.substr(quote + 1, 32);
}

}  // namespace shaderferry::graph

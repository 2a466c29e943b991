#include "visual/wiring.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "visual/native_nodes.h"

namespace shaderferry::visual {

int Wiring::add(SheetNode node, const graph::Box* box) {
  const int index = static_cast<int>(sheet_.nodes.size());
  if (box != nullptr) node.group = box->group;
  if (box != nullptr && first_nodes_.emplace(box, index).second) node.box = box;
  sheet_.nodes.push_back(std::move(node));
  return index;
}

void Wiring::connect(Wire wire, int node, int port, ir::Type type) {
  if (wire.literal != nullptr) {
    sheet_.nodes[node].typed_in.emplace_back(port, typed_in_text(wire.literal, type).value());
    return;
  }
  if (type.width > wire.type.width) wire = exactly(wire);
  SheetNode& source = sheet_.nodes[wire.node];
  if (source.box == nullptr && source.group == graph::no_group) source.group = sheet_.nodes[node].group;
  sheet_.connections.push_back({wire.node, wire.port, node, port});
}

Wire Wiring::as_node(const Wire& wire, const graph::Box* box) {
  if (wire.literal == nullptr) return wire;
  constexpr std::array types = {"FloatConstant", "IntConstant",  "UIntConstant",   "Vec2Constant",
                                "Vec3Constant",  "Vec4Constant", "BooleanConstant"};
  SheetNode node{types[port_type(wire.type)], {{"constant", typed_in_text(wire.literal, wire.type).value()}}};
  if (box != nullptr && box->title == "Color" && wire.type.width == 4) {
    node = {"ColorConstant", {{"constant", replace_all(node.fields[0].second, "Quaternion", "Color")}}};
  }
  return add_source(std::move(node), wire.type, box);
}

Wire Wiring::as_type(Wire wire, ir::Type type) {
  if (type.width > wire.type.width) wire = exactly(wire);
  wire.type = type;
  return wire;
}

Wire Wiring::exactly(const Wire& wire) {
  if (wire.literal != nullptr || wire.port_type.width <= wire.type.width) return wire;
  std::vector<Wire> lanes(wire.type.width);
  for (int i = 0; i < wire.type.width; ++i) lanes[i] = lane(wire, i, nullptr);
  return lanes.size() == 1 ? lanes[0] : compose(lanes, add(compose_node(wire.type.width), nullptr));
}

Wire Wiring::lane(const Wire& wire, int index, const graph::Box* box) {
  Wire result = as_node(wire, nullptr);
  const ir::Type whole = std::exchange(result.port_type, result.port_type.scalar());
  result.type = ir::float_type;
  if (whole.is_scalar()) return result;
  // Some nodes can show their components themselves. Others, such as a reference, give those ports the wrong type.
  const std::string_view type = sheet_.nodes[result.node].type;
  const bool can_expand =
      type == "Texture" || type == "Input" || type == "VectorOp" || type == "VectorFunc" || type.ends_with("Parameter");
  const bool is_the_authors_split = box != nullptr && box->title == "Split";
  if (!is_the_authors_split && can_expand) {
    sheet_.nodes[result.node].is_expanded = true;
    result.port = 1 + index;
    return result;
  }
  const auto [known, is_new] = decomposers_.try_emplace({box, result.node, result.port});
  if (is_new) {
    known->second = add({"VectorDecompose", {{"op_type", std::to_string(whole.width - 2)}}}, box);
    connect({result.node, result.port, whole, whole}, known->second, 0, whole);
  }
  result.node = known->second;
  result.port = index;
  return result;
}

SheetNode Wiring::compose_node(int width) { return {"VectorCompose", {{"op_type", std::to_string(width - 2)}}}; }

Wire Wiring::compose(std::span<const Wire> lanes, int node) {
  for (int i = 0; i < std::ssize(lanes); ++i) connect(lanes[i], node, i, ir::float_type);
  const ir::Type type = ir::vector_type(static_cast<int>(lanes.size()));
  return {node, 0,       type,
          type, nullptr, std::any_of(lanes.begin(), lanes.end(), [](const Wire& each) { return each.is_risky; })};
}

}  // namespace shaderferry::visual

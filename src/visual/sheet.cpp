#include "visual/sheet.h"

#include <fmt/format.h>

#include "port/godot_text.h"

namespace shaderferry::visual {
namespace {

/// The output is node 0, and Godot keeps 1 for itself.
int stored_id(int index) { return index == 0 ? 0 : index + 1; }

std::string sub_resource(const SheetNode& node, const std::string& id) {
  std::string text = fmt::format("[sub_resource type=\"VisualShaderNode{}\" id=\"{}\"]\n", node.type, id);
  for (const auto& [name, value] : node.fields) text += fmt::format("{} = {}\n", name, value);
  std::vector<std::string> items;
  for (const auto& [port, value] : node.typed_in) items.push_back(fmt::format("{}, {}", port, value));
  if (!items.empty()) text += fmt::format("default_input_values = [{}]\n", fmt::join(items, ", "));
  if (node.is_expanded) text += "expanded_output_ports = [0]\n";
  if (node.type == "Frame") {
    items.clear();
    for (const int each : node.attached) items.push_back(std::to_string(stored_id(each)));
    text += fmt::format("size = Vector2({:.0f}, {:.0f})\nattached_nodes = PackedInt32Array({})\n", node.bounds.width,
                        node.bounds.height, fmt::join(items, ", "));
  }
  return text + "\n";
}

}  // namespace

int port_type(ir::Type type) {
  if (type.base == ir::Base::texture && !type.is_array()) return 8;
  if (type == ir::matrix_type(4, 4)) return 7;
  if (type == ir::bool_type) return 6;
  if (type == ir::uint_type) return 2;
  if (type == ir::int_type) return 1;
  if (!type.is_scalar_or_vector() || type.base != ir::Base::real) return -1;
  return type.width == 1 ? 0 : type.width + 1;
}

std::string resource_text(const Fields& settings, const std::vector<Sheet>& sheets) {
  std::string text = "[gd_resource type=\"VisualShader\" format=3]\n\n";
  std::string main = "[resource]\n";
  for (const auto& [name, value] : settings) main += fmt::format("{} = {}\n", name, value);
  for (const Sheet& sheet : sheets) {
    for (int i = 0; i < std::ssize(sheet.nodes); ++i) {
      const SheetNode& node = sheet.nodes[i];
      const auto set = [&](std::string_view name, const std::string& value) {
        main += fmt::format("nodes/{}/{}/{} = {}\n", sheet.stage, stored_id(i), name, value);
      };
      if (i > 0) {
        const std::string id = fmt::format("{}_{}", sheet.stage, stored_id(i));
        text += sub_resource(node, id);
        set("node", fmt::format("SubResource(\"{}\")", id));
      }
      set("position", fmt::format("Vector2({:.0f}, {:.0f})", node.bounds.x, node.bounds.y));
      if (!node.type.ends_with("Expression")) continue;
      set("size", fmt::format("Vector2({:.0f}, {:.0f})", node.bounds.width, node.bounds.height));
      set("input_ports", string_literal(node.input_ports));
      set("output_ports", string_literal(node.output_ports));
    }
    std::vector<int> numbers;
    for (const Connection& each : sheet.connections) {
      numbers.insert(numbers.end(), {stored_id(each.from), each.from_port, stored_id(each.to), each.to_port});
    }
    main += fmt::format("nodes/{}/connections = PackedInt32Array({})\n", sheet.stage, fmt::join(numbers, ", "));
  }
  return text + main;
}

}  // namespace shaderferry::visual

#include "visual/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "gdshader/names.h"
#include "gdshader/printer.h"
#include "port/godot_text.h"

namespace shaderferry::visual {
namespace {

struct TextureHint {
  std::string_view hint;
  std::string_view field;
  int value;
};

constexpr TextureHint texture_hints[] = {
    {"source_color", "texture_type", 1},
    {"hint_normal", "texture_type", 2},
    {"hint_default_white", "color_default", 0},
    {"hint_default_black", "color_default", 1},
    {"hint_default_transparent", "color_default", 2},
    {"filter_nearest", "texture_filter", 1},
    {"filter_linear", "texture_filter", 2},
    {"filter_nearest_mipmap", "texture_filter", 3},
    {"filter_linear_mipmap", "texture_filter", 4},
    {"repeat_enable", "texture_repeat", 1},
    {"repeat_disable", "texture_repeat", 2},
    {"hint_screen_texture", "texture_source", 1},
    {"hint_depth_texture", "texture_source", 2},
    {"hint_normal_roughness_texture", "texture_source", 3},
};

std::optional<SheetNode> texture_parameter(const gdshader::Uniform& uniform) {
  constexpr std::array types = {"Texture2DParameter", "Texture2DArrayParameter", "Texture3DParameter",
                                "CubemapParameter"};
  SheetNode node{types[static_cast<size_t>(uniform.variable->type.shape)]};
  for (const std::string& hint : uniform.hints) {
    const auto* known = std::find_if(std::begin(texture_hints), std::end(texture_hints),
                                     [&](const TextureHint& each) { return each.hint == hint; });
    if (known == std::end(texture_hints)) return std::nullopt;
    node.fields.emplace_back(known->field, std::to_string(known->value));
  }
  return node;
}

/// `hint` is "hint_range(0.0, 1.0)" or "hint_enum("A", "B")".
bool add_number_hint(SheetNode& node, std::string_view hint) {
  const size_t open = hint.find('(');
  if (open == std::string_view::npos) return false;
  const std::string_view arguments = hint.substr(open + 1, hint.size() - open - 2);
  if (hint.starts_with("hint_enum")) {
    node.fields.insert(node.fields.end(),
                       {{"hint", "3"}, {"enum_names", fmt::format("PackedStringArray({})", arguments)}});
    return true;
  }
  const std::vector<std::string_view> numbers = split(arguments, ',');
  node.fields.emplace_back("hint", numbers.size() == 2 ? "1" : "2");
  for (size_t i = 0; i < numbers.size(); ++i)
    node.fields.emplace_back(std::array{"min", "max", "step"}.at(i), trim(numbers[i]));
  return true;
}

bool has_hint(const gdshader::Uniform& uniform, std::string_view hint) {
  return std::find(uniform.hints.begin(), uniform.hints.end(), hint) != uniform.hints.end();
}

std::optional<SheetNode> number_parameter(gdshader::Uniform& uniform) {
  constexpr std::array types = {"FloatParameter", "IntParameter",  "UIntParameter",   "Vec2Parameter",
                                "Vec3Parameter",  "Vec4Parameter", "BooleanParameter"};
  const ir::Type type = uniform.variable->type;
  if (port_type(type) < 0 || type.is_matrix()) return std::nullopt;
  SheetNode node{types[port_type(type)]};
  if (has_hint(uniform, "color_conversion_disabled")) {
    // A colour node cannot say that its value is linear already, but a vector is never converted.
    uniform.parameter.is_color = false;
  } else if (has_hint(uniform, "source_color")) {
    if (type.width != 4) return std::nullopt;
    node.type = "ColorParameter";
  } else if (!std::all_of(uniform.hints.begin(), uniform.hints.end(),
                          [&](const std::string& hint) { return add_number_hint(node, hint); })) {
    return std::nullopt;
  }
  node.fields.insert(node.fields.end(),
                     {{"default_value_enabled", "true"},
                      {"default_value", parameter_literal(uniform.parameter, uniform.parameter.value)}});
  return node;
}

std::optional<SheetNode> parameter_node(gdshader::Uniform& uniform) {
  // A global has to keep the name by which the project's other shaders know it.
  const bool is_the_materials = uniform.is_engines || uniform.parameter.scope == unity::PropertyScope::material;
  if (!is_the_materials || uniform.variable->type.is_array()) return std::nullopt;
  return uniform.variable->type.is_opaque() ? texture_parameter(uniform) : number_parameter(uniform);
}

std::string starting_with_a_letter(std::string_view name) {
  const std::string legal = gdshader::legal_name(name);
  const size_t start = legal.find_first_not_of('_');
  return start == std::string::npos || legal[start] <= '9' ? "parameter" + legal : legal.substr(start);
}

}  // namespace

Parameters::Parameters(ir::Module& module, gdshader::Shader& shader) {
  std::vector<std::string> unity_names;
  for (gdshader::Uniform& uniform : shader.uniforms) {
    positions_[uniform.variable] = entries_.size();
    const Entry& entry = entries_.emplace_back(Entry{&uniform, parameter_node(uniform)});
    std::string& name = uniform.parameter.unity_name;
    unity_names.push_back(entry.node ? std::exchange(name, starting_with_a_letter(name)) : name);
  }
  gdshader::assign_names(module, ir::take_inventory(module), shader);
  for (size_t i = 0; i < entries_.size(); ++i) {
    Parameter& parameter = shader.uniforms[i].parameter;
    parameter.unity_name = unity_names[i];
    if (std::optional<SheetNode>& node = entries_[i].node)
      node->fields.emplace(node->fields.begin(), "parameter_name", string_literal(parameter.name));
  }
}

Parameters::Entry* Parameters::find(const ir::Variable* uniform) {
  const auto position = positions_.find(uniform);
  return position == positions_.end() || !entries_[position->second].node ? nullptr : &entries_[position->second];
}

SheetNode Parameters::reference_to(const Entry& entry) {
  constexpr int color = 8;
  constexpr std::array by_port_type = {0, 1, 2, 4, 5, 6, 3, 7, 9};
  const int type =
      entry.node.value().type == "ColorParameter" ? color : by_port_type[port_type(entry.uniform->variable->type)];
  return {"ParameterRef",
          {{"parameter_name", string_literal(entry.uniform->parameter.name)}, {"param_type", std::to_string(type)}}};
}

std::optional<SheetNode> Parameters::node_for(const ir::Variable* uniform) {
  Entry* entry = find(uniform);
  if (entry == nullptr) return std::nullopt;
  if (!std::exchange(entry->is_placed, true)) return entry->node;
  return entry->node.value().type == "ColorParameter" ? std::nullopt : std::optional(reference_to(*entry));
}

void Parameters::mark_as_named(const ir::Variable* uniform) {
  if (Entry* entry = find(uniform)) entry->is_named = true;
}

void Parameters::add_unwired(Sheet& sheet) {
  for (const Entry& entry : entries_) {
    if (!entry.is_named || entry.is_placed) continue;
    sheet.nodes.push_back(entry.node.value());
    sheet.nodes.push_back(reference_to(entry));
  }
}

std::string Parameters::declarations() const {
  std::string text;
  for (const Entry& entry : entries_) {
    if (!entry.node) text += gdshader::print_uniform(*entry.uniform);
  }
  return text;
}

}  // namespace shaderferry::visual

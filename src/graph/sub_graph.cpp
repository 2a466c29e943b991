#include "graph/sub_graph.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "graph/custom_function.h"
#include "graph/gradient.h"
#include "graph/scope.h"

namespace shaderferry::graph {
namespace {

constexpr size_t deepest_nesting = 32;
constexpr size_t most_functions = 4096;

std::string_view guid_of(const Node& node) { return referenced_guid(node.data["m_SerializedSubGraph"].text()); }

const Graph* find_sub_graph(Writer& writer, const Node& node) {
  const std::string_view guid = guid_of(node);
  auto known = writer.sub_graphs.by_guid.find(guid);
  if (known == writer.sub_graphs.by_guid.end()) {
    const unity::SourcePointer file = guid.empty() ? nullptr : writer.sources.find_guid(guid);
    known = writer.sub_graphs.by_guid.emplace(guid, file ? writer.sub_graph_files.parsed(file) : nullptr).first;
  }
  return known->second.get();
}

const Node& output_node(const Graph& graph) {
  if (const Node* node = graph.node(graph.root["m_OutputNode"]["m_Id"].text())) return *node;
  for (const Node& node : graph.nodes) {
    if (node.type == "SubGraphOutputNode") return node;
  }
  throw Error("graph-malformed", "The sub graph has no output node.", {.file = graph.path});
}

std::string_view slot_label(const Slot& slot) { return slot.data["m_DisplayName"].text(); }

Type slot_type(const Slot* slot) { return slot != nullptr ? type_of_class(slot->type).value_or(Type()) : Type(); }

/// A property that the sub graph hands on to the material, so that it is no input.
bool is_promoted(const Input& input) { return !input.data["promotedFromAssetID"].text().empty(); }

/// The slot of a Sub Graph node that stands for one of the sub graph's properties.
const Slot* slot_for(const Node& node, const Input& property) {
  const std::vector<Json> guids = node.data["m_PropertyGuids"].items();
  const std::vector<Json> ids = node.data["m_PropertyIds"].items();
  for (size_t i = 0; i < std::min(guids.size(), ids.size()); ++i) {
    if (guids[i].text() == property.guid) return node.slot(ids[i].integer());
  }
  if (!guids.empty()) return nullptr;
  // Early files number the slots by a hash that depends on the runtime, so names have to do.
  const Slot* labelled = nullptr;
  for (const Slot& slot : node.slots) {
    if (slot.is_output()) continue;
    const std::string_view name = slot.data["m_ShaderOutputName"].text();
    const auto& former = property.former_names;
    if (name == property.name || std::find(former.begin(), former.end(), name) != former.end()) return &slot;
    if (slot_label(slot) == property.label()) labelled = &slot;
  }
  return labelled;
}

int dropdown_choice(const Node& node, const Input& dropdown) {
  const std::vector<Json> names = node.data["m_Dropdowns"].items();
  const std::vector<Json> selected = node.data["m_DropdownSelectedEntries"].items();
  const std::vector<Json> entries = dropdown.data["m_Entries"].items();
  for (size_t i = 0; i < std::min(names.size(), selected.size()); ++i) {
    for (size_t entry = 0; names[i].text() == dropdown.name && entry < entries.size(); ++entry) {
      if (entries[entry]["displayName"].text() == selected[i].text()) return static_cast<int>(entry);
    }
  }
  return dropdown.data["m_Value"].integer();
}

/// One Sub Graph node.
class Call {
 public:
  Call(Scope& scope, const Node& node, const Graph& graph)
      : scope_(scope), writer_(scope.writer), node_(node), graph_(graph), output_(output_node(graph)) {}

  /// Writes the call, and sets all of the node's outputs that are used.
  void write() {
    const SubGraphFunction& function = find_function();
    std::vector<std::string> arguments;
    for (size_t i = 0; i < graph_.inputs.size(); ++i) {
      const Argument& argument = function.arguments.by_input[i];
      if (!is_parameter(argument)) continue;
      const Value value = outer_value(graph_.inputs[i], argument.value.type);
      arguments.push_back(value.code);
      if (!argument.value.tiling.empty()) arguments.push_back(value.tiling);
      if (argument.is_read_as_normal_map) mark_as_normal_map(scope_, value);
    }
    const auto numbers = std::count_if(function.outputs.begin(), function.outputs.end(),
                                       [](const auto& output) { return output.second.type.is_number(); });
    for (auto [slot, value] : function.outputs) {
      if (!value.type.is_number()) {
        value = outer_resource(function, value);
      } else if (numbers == 1) {
        value.code = fmt::format("{}({})", function.name, fmt::join(arguments, ", "));
        value = scope_.store({&node_, slot}, value.subject, value);
      } else {
        arguments.push_back(value.code = scope_.local_name(value.subject));
        scope_.add(fmt::format("{} {};", value.type.hlsl(), value.code), &node_);
      }
      scope_.set_output({&node_, slot}, value);
    }
    if (numbers > 1) scope_.add(fmt::format("{}({});", function.name, fmt::join(arguments, ", ")), &node_);
  }

 private:
  static bool is_parameter(const Argument& argument) {
    return argument.is_read && (argument.value.type.is_number() || argument.value.type.is_texture());
  }

  /// What the node gives to a property.
  Value outer_value(const Input& property, Type type) {
    const Slot* slot = slot_for(node_, property);
    const bool is_connected = slot != nullptr && scope_.source(node_, slot->id);
    if (type.kind == Kind::sampler && !is_connected) return writer_.uniforms.sampler(property.data["m_Value"]);
    if (slot != nullptr) return scope_.input(node_, slot->id, type);
    // The sub graph has gained the property since this graph was saved.
    if (type.is_texture()) return writer_.uniforms.held_texture(property.data, type, {}, property.label());
    if (type.kind == Kind::gradient) return {.type = type, .gradient = property.data["m_Value"]};
    return {stored_literal(property.data["m_Value"], type), type};
  }

  /// A texture that the sub graph hands back may be one that it was given.
  Value outer_resource(const SubGraphFunction& function, const Value& inner) {
    for (size_t i = 0; i < graph_.inputs.size(); ++i) {
      if (!inner.type.is_texture() || function.arguments.by_input[i].value.code != inner.code) continue;
      Value value = outer_value(graph_.inputs[i], inner.type);
      if (inner.tiling.empty()) value.tiling.clear();
      return value;
    }
    return inner;
  }

  /// The part of an argument that is fixed when the function is written.
  Argument constant_part(const Input& input) {
    if (input.type == "ShaderDropdown") return {.choice = dropdown_choice(node_, input)};
    const std::optional<Type> type = type_of_class(input.type);
    if (!type || is_promoted(input)) return {};
    const Slot* slot = slot_for(node_, input);
    Argument argument{.is_connected = slot != nullptr && scope_.source(node_, slot->id), .value = {.type = *type}};
    if (type->is_texture()) {
      if (argument.is_connected && !outer_value(input, *type).tiling.empty()) argument.value.tiling = "tiled";
    } else if (!type->is_number()) {
      argument.value = outer_value(input, *type);
    }
    return argument;
  }

  const SubGraphFunction& find_function() {
    std::vector<Root> roots;
    std::string key(guid_of(node_));
    const std::vector<int>& used = scope_.used_outputs(node_);
    for (const Slot& slot : output_.slots) {
      if (std::find(used.begin(), used.end(), slot.id) == used.end()) continue;
      roots.push_back({{&output_, slot.id}, slot_label(slot)});
      key += fmt::format(" {}", slot.id);
    }
    SubGraphFunction function{.arguments = {.is_half = is_half_precision(scope_, node_)}};
    key += function.arguments.is_half ? " half" : " float";
    for (const Input& input : graph_.inputs) {
      const Argument& argument = function.arguments.by_input.emplace_back(constant_part(input));
      const Value& value = argument.value;
      key += fmt::format("|{} {} {} {}", argument.is_connected, argument.choice, value.tiling,
                         value.type.kind == Kind::gradient ? gradient_constant(value) : value.code);
    }
    SubGraphs& all = writer_.sub_graphs;
    if (const auto known = all.functions.find(key); known != all.functions.end()) return known->second;

    if (std::find(all.open.begin(), all.open.end(), &graph_) != all.open.end()) {
      throw Error("graph-too-deep", fmt::format("The sub graph \"{}\" contains itself.", graph_.name()));
    }
    if (all.open.size() == deepest_nesting || all.functions.size() >= most_functions) {
      throw Error("graph-too-deep", fmt::format("Sub graphs nest more than {} deep, or are used in more than {} ways.",
                                                deepest_nesting, most_functions));
    }
    all.open.push_back(&graph_);
    write_function(function, roots);
    all.open.pop_back();
    return all.functions[key] = std::move(function);
  }

  /// "Out" says less about a result than the sub graph's name does.
  std::string result_name(std::string_view label) const {
    const std::string name = subject_of(label, "out");
    const bool is_generic =
        name == "out" || name.starts_with("output") || name.starts_with("out_vector") || name == "new";
    return is_generic ? subject_of(graph_.name(), "result") : name;
  }

  void write_function(SubGraphFunction& function, std::span<const Root> roots) {
    Scope inner(writer_, graph_, roots, &function.arguments);
    for (size_t i = 0; i < graph_.inputs.size(); ++i) {
      Value& value = function.arguments.by_input[i].value;
      value.subject = subject_of(graph_.inputs[i].label(), subject_of(graph_.inputs[i].name, "value"));
      if (value.type.is_number() || value.type.is_texture()) value.code = inner.local_name(value.subject);
      if (!value.tiling.empty()) value.tiling = inner.local_name(value.subject + "_tiling");
    }
    std::vector<std::pair<std::string_view, Value>> results;
    for (const Root& root : roots) {
      Value value = inner.input(output_, root.input.slot, slot_type(output_.slot(root.input.slot)));
      value.subject = result_name(root.name);
      if (value.type.is_number()) results.emplace_back(root.name, value);
      function.outputs.emplace_back(root.input.slot, value);
    }
    if (results.empty()) return;

    std::vector<std::string> parameters;
    for (const Argument& argument : function.arguments.by_input) {
      if (!is_parameter(argument)) continue;
      parameters.push_back(fmt::format("{} {}", argument.value.type.hlsl(), argument.value.code));
      if (!argument.value.tiling.empty()) parameters.push_back("float4 " + argument.value.tiling);
    }
    for (const auto& [label, value] : results) {
      if (results.size() == 1) {
        inner.add(fmt::format("return {};", value.code), &output_);
      } else {
        const std::string name = inner.local_name(result_name(label));
        parameters.push_back(fmt::format("out {} {}", value.type.hlsl(), name));
        inner.add(fmt::format("{} = {};", name, value.code), &output_);
      }
    }
    unity::Chunk chunk = generated_chunk(graph_);
    add_lines(chunk, fmt::format("{} $({}) {{", results.size() == 1 ? results[0].second.type.hlsl() : "void",
                                 fmt::join(parameters, ", ")));
    place_notes(std::array{&inner});
    add_body(chunk, inner);
    add_lines(chunk, "}");
    const bool is_one_of_several = results.size() == 1 && output_.slots.size() > 1;
    function.name = writer_.define(fmt::format("{} {}", graph_.name(), is_one_of_several ? results[0].first : ""),
                                   std::move(chunk));
  }

  Scope& scope_;
  Writer& writer_;
  const Node& node_;
  const Graph& graph_;
  const Node& output_;
};

}  // namespace

Value evaluate_sub_graph(Scope& scope, Port port) {
  const Graph* graph = find_sub_graph(scope.writer, *port.node);
  if (graph == nullptr) {
    throw Error("graph-missing-sub-graph", fmt::format("The sub graph \"{}\", with the GUID {}, is not in the input.",
                                                       port.node->title(), guid_of(*port.node)));
  }
  Call(scope, *port.node, *graph).write();
  return scope.output(port);
}

Type sub_graph_output_type(Scope& scope, Port port) {
  const Graph* graph = find_sub_graph(scope.writer, *port.node);
  return slot_type((graph != nullptr ? output_node(*graph) : *port.node).slot(port.slot));
}

bool has_lost_output(Scope& scope, Port port) {
  const Graph* graph = find_sub_graph(scope.writer, *port.node);
  return graph != nullptr && output_node(*graph).slot(port.slot) == nullptr;
}

std::string_view missing_sub_graph(Scope& scope, const Node& node) {
  return find_sub_graph(scope.writer, node) == nullptr ? guid_of(node) : "";
}

Value evaluate_property(Scope& scope, Port port) {
  const Input& property = scope.graph.input_of(*port.node);
  Value value;
  if (scope.arguments == nullptr || is_promoted(property) || !type_of_class(property.type)) {
    value = scope.writer.uniforms.property(property);
  } else {
    Argument& argument = scope.arguments->by_input[&property - scope.graph.inputs.data()];
    argument.is_read = true;
    value = argument.value;
  }
  // From version 1 on, except in version 2, an HDR colour is stored linear even in a gamma project.
  if (property.type == "ColorShaderProperty" && property.data["m_ColorMode"].flag() && property.version() % 2 == 1) {
    value.code = fmt::format("sf_from_linear({})", value.code);
  }
  return value.type.is_number() ? scope.store(port, value.subject, value) : value;
}

Type property_type(Scope& scope, Port port) {
  return type_of_class(scope.graph.input_of(*port.node).type).value_or(Type());
}

void mark_as_normal_map(Scope& scope, const Value& texture) {
  scope.writer.uniforms.mark_as_normal_map(texture.code);
  if (scope.arguments == nullptr) return;
  for (Argument& argument : scope.arguments->by_input) {
    if (argument.value.code == texture.code) argument.is_read_as_normal_map = true;
  }
}

}  // namespace shaderferry::graph

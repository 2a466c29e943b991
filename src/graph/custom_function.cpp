#include "graph/custom_function.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "graph/gradient.h"

namespace shaderferry::graph {
namespace {

/// Booleans cross into the author's code as numbers.
Type parameter_type(const Slot& slot) {
  const std::optional<Type> type = type_of_class(slot.type);
  if (!type || (slot.is_output() && !type->is_number())) {
    throw Error("graph-unsupported-node", fmt::format("The function's port \"{}\" is of a kind that Godot cannot pass.",
                                                      slot.data["m_DisplayName"].text()));
  }
  return type->kind == Kind::boolean ? vector_type(1) : *type;
}

/// Inputs, then outputs.
std::vector<const Slot*> parameter_slots(const Node& node) {
  std::vector<const Slot*> slots;
  slots.reserve(node.slots.size());
  for (const Slot& slot : node.slots) slots.push_back(&slot);
  std::stable_partition(slots.begin(), slots.end(), [](const Slot* slot) { return !slot->is_output(); });
  return slots;
}

std::string include_file(Scope& scope, const Node& node, std::string_view name) {
  const std::string_view source = node.data["m_FunctionSource"].text();
  const unity::Sources& sources = scope.writer.sources;
  unity::SourcePointer file;
  // Early files hold a path where later ones hold a GUID.
  if (source.find('.') != std::string_view::npos) {
    file = sources.find_include(source, scope.graph.path);
  } else if (!source.empty()) {
    file = sources.find_guid(source);
  }
  if (!file) {
    throw Error("graph-missing-function",
                source.empty()
                    ? fmt::format("The Custom Function {} has no file chosen.", name)
                    : fmt::format("The file of the Custom Function {}, {}, is not in the input.", name, source));
  }
  if (scope.writer.function_names.try_emplace("#include " + file->path).second) {
    scope.writer.authors_code.push_back({.text = file->text + "\n", .file = file->path});
  }
  // A node may inherit its precision from its neighbours, so a file that has only the other function decides.
  std::array candidates = {fmt::format("{}_float", name), fmt::format("{}_half", name)};
  if (is_half_precision(scope, node)) std::swap(candidates[0], candidates[1]);
  const auto is_in_file = [&](const std::string& each) { return file->text.find(each) != std::string::npos; };
  return !is_in_file(candidates[0]) && is_in_file(candidates[1]) ? candidates[1] : candidates[0];
}

std::string define_from_string(Scope& scope, const Node& node, std::string_view name) {
  std::vector<std::string> parameters;
  for (const Slot* slot : parameter_slots(node)) {
    const Type type = parameter_type(*slot);
    const bool is_wrapped =
        (type.is_texture() || type.kind == Kind::sampler) && node.version() > 0 && !slot->data["m_BareResource"].flag();
    parameters.push_back(fmt::format("{}{}{} {}", slot->is_output() ? "out " : "", is_wrapped ? "Unity" : "",
                                     type.hlsl(), slot->data["m_ShaderOutputName"].text()));
  }
  const std::string body = replace_all(to_text(std::string(node.data["m_FunctionBody"].text())), "$precision", "float");
  const std::string text = fmt::format("({})\n{{\n{}\n}}", fmt::join(parameters, ", "), body);

  auto& known = scope.writer.function_names;
  const auto [entry, is_new] = known.try_emplace(std::string(name) + text);
  std::string& function = entry->second;
  if (is_new) {
    // It keeps Unity's name, by which other functions may call it, unless another body has taken that.
    function = fmt::format("{}_float", name);
    if (!is_identifier(function) || !known.try_emplace("void " + function).second)
      function = scope.writer.names.global(name);
    add_lines(scope.writer.authors_code.emplace_back(unity::Chunk{.file = scope.graph.path}), "void " + function + text,
              &node);
  }
  return function;
}

}  // namespace

bool is_half_precision(const Scope& scope, const Node& node) {
  constexpr int node_single = 1, node_half = 2;
  constexpr int graph_switchable = 1, graph_half = 2;
  const int own = node.data["m_Precision"].integer();
  if (own == node_single || own == node_half) return own == node_half;
  const Json root = scope.graph.root;
  const int setting = root["m_GraphPrecision"].integer(root["m_ConcretePrecision"].flag() ? graph_half : 0);
  return setting == graph_half ||
         (setting == graph_switchable && scope.arguments != nullptr && scope.arguments->is_half);
}

Type custom_function_output_type(Scope& /*scope*/, Port port) {
  const Slot* slot = port.node->slot(port.slot);
  if (slot == nullptr || !slot->is_output())
    throw Error("graph-malformed", "An edge starts at an output that the node lacks.");
  return parameter_type(*slot);
}

Value evaluate_custom_function(Scope& scope, Port port) {
  const Node& node = *port.node;
  custom_function_output_type(scope, port);
  const std::string_view name = trim(node.data["m_FunctionName"].text());
  std::vector<std::string> arguments;
  for (const Slot* slot : parameter_slots(node)) {
    const Type type = parameter_type(*slot);
    if (slot->is_output()) {
      std::string subject = subject_of(slot->data["m_DisplayName"].text(), "out");
      if (subject == "out" || subject == "output") subject = subject_of(name, "result");
      arguments.push_back(scope.local_name(subject));
      scope.add(fmt::format("{} {};", type.hlsl(), arguments.back()), &node);
      scope.set_output({&node, slot->id}, {arguments.back(), type, subject});
    } else {
      const Value value = scope.input(node, slot->id, type_of_class(slot->type).value_or(type));
      arguments.push_back(type.kind == Kind::gradient ? gradient_constant(value) : value.code);
    }
  }
  const bool is_string = node.data["m_SourceType"].flag();
  const std::string function = is_string ? define_from_string(scope, node, name) : include_file(scope, node, name);
  if (!is_identifier(function)) {
    throw Error("graph-missing-function", fmt::format("\"{}\" is not the name of a function.", name));
  }
  scope.add(fmt::format("{}({});", function, fmt::join(arguments, ", ")), &node);
  return scope.output(port);
}

}  // namespace shaderferry::graph

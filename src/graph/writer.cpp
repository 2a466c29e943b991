#include "graph/writer.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/text.h"

namespace shaderferry::graph {
namespace {

struct AnyWidthFunction {
  std::string_view call;  // "sf_remap("
  std::string_view text;
};

const std::vector<AnyWidthFunction>& any_width_functions() {
  static const auto functions = [] {
    std::vector<AnyWidthFunction> found;
    std::string_view rest = embedded_file("data/graph/any_width.hlsl").value_or("");
    while (!rest.empty()) {
      const std::string_view paragraph = rest.substr(0, rest.find("\n\n"));
      rest.remove_prefix(std::min(rest.size(), paragraph.size() + 2));
      const size_t name = paragraph.find("sf_");
      if (name != std::string_view::npos)
        found.push_back({paragraph.substr(name, paragraph.find('(', name) + 1 - name), paragraph});
    }
    return found;
  }();
  return functions;
}

}  // namespace

std::string Writer::define(std::string_view label, unity::Chunk function) {
  const auto [known, is_new] = function_names.try_emplace(std::string(label) + function.text);
  if (is_new) {
    known->second = names.global(label);
    function.text.replace(function.text.find('$'), 1, known->second);
    functions.push_back(std::move(function));
  }
  return known->second;
}

void Writer::define_for_width(std::string_view code, int width) {
  if (code.find("sf_") == std::string_view::npos) return;
  for (const AnyWidthFunction& function : any_width_functions()) {
    if (code.find(function.call) == std::string_view::npos) continue;
    const std::string type = vector_type(width).hlsl();
    if (!function_names.try_emplace(type + std::string(function.call)).second) continue;
    add_lines(functions.emplace_back(generated_chunk(graph)), replace_all(function.text, "floatN", type));
  }
}

unity::Chunk generated_chunk(const Graph& graph) { return {.file = graph.path, .is_generated = true}; }

void add_lines(unity::Chunk& chunk, std::string_view lines, const Node* node) {
  chunk.text.append(lines).append("\n");
  chunk.line_nodes.insert(chunk.line_nodes.end(), std::count(lines.begin(), lines.end(), '\n') + 1,
                          node != nullptr ? node->label() : "");
}

}  // namespace shaderferry::graph

#include "graph/writer.h"

namespace shaderferry::graph {
std::string Writer::define(std::string_view label, unity::Chunk function) {
  const auto [known, is_new] = function_names.try_emplace(std::string(label) + function.text);
  if (is_new) {
    known->second = names.global(label);
    function.text.replace(function.text.find('$'), 1, known->second);
    functions.push_back(std::move(function));
  }
  return known->second;
}

unity::Chunk generated_chunk(const Graph& graph) { return {.file = graph.path, .is_generated = true}; }

void add_lines(unity::Chunk& chunk, std::string_view lines, const Node* node) {
  chunk.text.append(lines).append("\n");
  chunk.line_nodes.push_back(node != nullptr ? node->label() : "");
  for (size_t at = 0; (at = lines.find('\n', at)) != std::string_view::npos; ++at)
    chunk.line_nodes.push_back(chunk.line_nodes.back());
}

}  // namespace shaderferry::graph

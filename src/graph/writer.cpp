#include "graph/writer.h"

#include <algorithm>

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
  chunk.line_nodes.insert(chunk.line_nodes.end(), std::count(lines.begin(), lines.end(), '\n') + 1,
                          node != nullptr ? node->label() : "");
}

}  // namespace shaderferry::graph

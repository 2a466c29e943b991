// Group titles and sticky notes, as comments among a scope's statements.
#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.h"
#include "graph/scope.h"

namespace shaderferry::graph {
namespace {

constexpr size_t comment_width = 100;

float gap_between(const Rect& a, const Rect& b) {
  const float across = std::max({a.x - b.x - b.width, b.x - a.x - a.width, 0.0F});
  const float down = std::max({a.y - b.y - b.height, b.y - a.y - a.height, 0.0F});
  return std::hypot(across, down);
}

void add_comment(unity::Chunk& chunk, std::string_view text) {
  std::string lines = replace_all(text, "\r", "\n");
  std::replace_if(
      lines.begin(), lines.end(), [](char c) { return c != '\n' && static_cast<unsigned char>(c) < ' '; }, ' ');
  for (const std::string_view line : wrap_lines(lines, comment_width)) {
    // A backslash at the end would draw the next line of code into the comment.
    add_lines(chunk, "// " + std::string(line) + (line.ends_with('\\') ? "." : ""));
  }
}

}  // namespace

void place_notes(std::span<Scope* const> scopes) {
  const Graph& graph = scopes.front()->graph;
  if (graph.notes.empty()) return;
  std::vector<std::pair<Statement*, Rect>> places;
  for (Scope* scope : scopes) {
    for (Statement& statement : scope->statements) {
      if (statement.node != nullptr) places.emplace_back(&statement, statement.node->bounds());
    }
  }
  for (const Note& note : graph.notes) {
    Statement* nearest = nullptr;
    std::pair<bool, float> least = {true, std::numeric_limits<float>::infinity()};
    for (const auto& [statement, bounds] : places) {
      const std::pair distance = {note.group != no_group && note.group != statement->node->group,
                                  gap_between(note.bounds, bounds)};
      if (distance < least) {
        least = distance;
        nearest = statement;
      }
    }
    if (nearest != nullptr) nearest->notes.push_back(&note);
  }
}

void add_body(unity::Chunk& chunk, const Scope& scope) {
  std::vector<bool> is_titled(scope.graph.group_titles.size());
  for (const Statement& statement : scope.statements) {
    const int group = statement.node != nullptr ? statement.node->group : no_group;
    if (group != no_group && !is_titled[group]) {
      is_titled[group] = true;
      add_comment(chunk, scope.graph.group_titles[group]);
    }
    for (const Note* note : statement.notes) {
      add_comment(chunk, note->title);
      add_comment(chunk, note->text);
    }
    add_lines(chunk, statement.code, statement.node);
  }
}

}  // namespace shaderferry::graph

#include "godot3/shader/edits.h"

#include <algorithm>

namespace shaderferry::godot3 {
namespace {

/// The first line break of a space that lies outside its block comments.
size_t first_line_break(std::string_view space) {
  size_t at = 0;
  while (at < space.size() && space[at] != '\n') {
    if (space.substr(at).starts_with("//")) return space.find('\n', at);
    at = space.substr(at).starts_with("/*") ? space.find("*/", at + 2) + 2 : at + 1;
  }
  return at < space.size() ? at : std::string_view::npos;
}

}  // namespace

void Edits::replace(Range range, std::string text) {
  replace(range.first, std::move(text));
  for (int token = range.first + 1; token <= range.last; ++token) changes_[token] = {.text = "", .space = ""};
}

void Edits::drop_blanks_before(int token) {
  const std::string_view space = syntax_->tokens[token].space;
  if (space.find('/') == std::string_view::npos) changes_[token].space = "";
}

void Edits::remove(Range range) {
  for (int token = range.first; token <= range.last; ++token) {
    replace(token, "");
    drop_blanks_before(token);
  }
}

void Edits::remove_forward(Range range) {
  for (int token = range.first; token <= range.last; ++token) {
    replace(token, "");
    drop_blanks_before(token + 1);
  }
}

void Edits::wrap(Range range, std::string open, std::string close) {
  const int length = range.last - range.first;
  const auto insert = [&](std::vector<Wrap>& wraps, std::string text) {
    const auto outer = std::find_if(wraps.begin(), wraps.end(), [&](const Wrap& each) { return each.length > length; });
    wraps.insert(outer, {length, std::move(text)});
  };
  insert(changes_[range.first].opens, std::move(open));
  insert(changes_[range.last].closes, std::move(close));
}

std::string Edits::space_before(int token, const Change& change) const {
  std::string space = change.space.value_or(std::string(syntax_->tokens[token].space));
  if (change.lines_at_start.empty() && change.lines_at_end.empty()) return space;
  const size_t last_break = space.find_last_not_of(" \t");
  if (last_break == std::string::npos || space[last_break] != '\n') {
    // The token shares its line with what comes before, and moves to a line of its own.
    space.resize(last_break + 1);
    space += syntax_->tokens[token] == "}" || change.lines_at_start.starts_with("\n\n") ? "\n" : "\n\t";
  }
  space.insert(space.rfind('\n'), change.lines_at_end);
  return space.insert(first_line_break(space), change.lines_at_start);
}

std::string Edits::text(Range range) const {
  static const Change none;
  std::string text;
  for (int token = range.first; token <= range.last; ++token) {
    const auto found = changes_.find(token);
    const Change& change = found == changes_.end() ? none : found->second;
    if (token != range.first) text += space_before(token, change);
    for (auto open = change.opens.rbegin(); open != change.opens.rend(); ++open) text += open->text;
    text += change.text ? *change.text : syntax_->tokens[token].text;
    for (const Wrap& close : change.closes) text += close.text;
  }
  return text;
}

}  // namespace shaderferry::godot3

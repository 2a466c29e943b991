// Changes to a shader's tokens. They may be made in any order.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "godot3/shader/syntax.h"

namespace shaderferry::godot3 {

class Edits {
 public:
  explicit Edits(const Syntax& syntax) : syntax_(&syntax) {}

  void replace(int token, std::string text) { changes_[token].text = std::move(text); }

  bool is_replaced(int token) const {
    const auto found = changes_.find(token);
    return found != changes_.end() && found->second.text;
  }

  /// Replaces the tokens and all that lies between them.
  void replace(Range range, std::string text);

  /// Takes the tokens out, with the blanks before each. Comments stay.
  void remove(Range range);

  /// Takes the tokens out, with the blanks after each. Comments stay.
  void remove_forward(Range range);

  /// Of two wraps, the longer or else the later is the outer one.
  void wrap(Range range, std::string open, std::string close);

  /// Adds lines below the line that `token` ends. `lines` starts with a line break and does not end with one.
  void add_below(int token, const std::string& lines) { changes_[token + 1].lines_at_start += lines; }

  /// Likewise above the line that `token` starts.
  void add_above(int token, const std::string& lines) { changes_[token].lines_at_end += lines; }

  /// Without the space before the first token.
  std::string text(Range range) const;

 private:
  struct Wrap {
    int length = 0;
    std::string text;
  };

  struct Change {
    std::optional<std::string> text;
    std::optional<std::string> space;
    std::string lines_at_start;  // these two go into the space
    std::string lines_at_end;
    std::vector<Wrap> opens;  // both from the innermost
    std::vector<Wrap> closes;
  };

  void drop_blanks_before(int token);
  std::string space_before(int token, const Change& change) const;

  const Syntax* syntax_;
  std::map<int, Change> changes_;
};

}  // namespace shaderferry::godot3

#pragma once

#include "hlsl/macros.h"

namespace shaderferry::hlsl {

/// Follows #if and its relatives through one file.
class Conditionals {
 public:
  explicit Conditionals(ir::Module& module) : module_(module) {}

  /// `line` is what follows a `#`. Returns false if it is some other directive.
  bool apply(Tokens line, MacroScope scope);
  bool is_active() const { return open_.empty() || open_.back().is_active; }
  /// Throws if an #if is still open.
  void finish() const;

 private:
  struct Open {
    Token directive;
    bool is_active;
    bool is_settled;  // a branch was taken, or the whole is skipped
  };

  bool holds(Tokens line, MacroScope scope) const;

  ir::Module& module_;
  std::vector<Open> open_;
};

}  // namespace shaderferry::hlsl

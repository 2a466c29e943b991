#pragma once

#include "base/hash_map.h"
#include "ir/builder.h"

namespace shaderferry::ir {

/// Copies code, giving each variable that the code declares a new one.
class Cloner {
 public:
  explicit Cloner(Module& module) : build_(module) {}

  /// The copies read `value` where the original reads `variable`.
  void replace(const Variable* variable, const Expr* value) { replacements_[variable] = value; }

  Variable* clone(const Variable* variable);
  Expr* clone(const Expr* expr);
  Stmt* clone(const Stmt* stmt);
  Block clone(const Block& block);
  /// Leaves out the parameters that are replaced.
  Function* clone(const Function* function);

 private:
  Builder build_;
  HashMap<const Variable*, const Expr*> replacements_;
};

}  // namespace shaderferry::ir

// Godot 4 refuses `return` in a processor function. The body becomes a loop that runs once, and `return` a `break`.
// Inside the author's own loops, a flag carries the break outward.
#include <fmt/core.h>

#include "godot3/shader/upgrade.h"

namespace shaderferry::godot3 {
namespace {

class ReturnPass {
 public:
  ReturnPass(Upgrade& upgrade, FunctionUpgrade& copy) : upgrade_(upgrade), copy_(copy) {}

  void run() {
    bool returns = false;
    const std::vector<Statement>& statements = copy_.function->body.children;
    for (const Statement& statement : statements) {
      if (&statement == &statements.back() && statement.kind == Statement::Kind::return_statement) {
        copy_.edits.remove(statement.range);
      } else {
        returns |= lower(statement, false);
      }
    }
    if (!returns) return;
    if (!flag_.empty()) copy_.prologue.push_back(fmt::format("bool {} = false;", flag_));
    // With `do ... while (false)`, Forward+ fails to build the pipeline.
    copy_.prologue.push_back(
        fmt::format("for (int {0} = 0; {0} < 1; {0}++) {{ // Godot 4 allows no return here, so the code breaks out",
                    upgrade_.local_name("once")));
    copy_.epilogue.insert(copy_.epilogue.begin(), "}");
  }

 private:
  /// Returns whether the statement holds a `return`.
  bool lower(const Statement& statement, bool is_in_loop) {
    if (statement.kind == Statement::Kind::return_statement) {
      copy_.edits.replace(statement.range.first, "break");
      if (is_in_loop) {
        flag_ = upgrade_.local_name("has_returned");
        copy_.edits.wrap(statement.range, fmt::format("{{ {} = true; ", flag_), " }");
      }
      return true;
    }
    const bool catches_break = statement.kind == Statement::Kind::loop || statement.kind == Statement::Kind::selection;
    bool returns = false;
    for (const Statement& child : statement.children) returns |= lower(child, is_in_loop || catches_break);
    if (returns && catches_break)
      copy_.edits.wrap(statement.range, "{ ", fmt::format(" if ({}) {{ break; }} }}", flag_));
    return returns;
  }

  Upgrade& upgrade_;
  FunctionUpgrade& copy_;
  std::string flag_;
};

}  // namespace

void lower_early_returns(Upgrade& upgrade) {
  for (FunctionUpgrade& copy : upgrade.functions) {
    if (copy.function && upgrade.is_processor(*copy.function)) ReturnPass(upgrade, copy).run();
  }
}

}  // namespace shaderferry::godot3

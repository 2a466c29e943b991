#include "lower/shadow.h"

#include <array>

#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/usage.h"

namespace shaderferry::lower {

using namespace ir;

bool shapes_shadow(const Module& module) {
  bool is_found = contains(module.fragment->body, [](const Expr* expr) { return expr->is_builtin("DEPTH"); });
  for (const Function* function : reachable_functions(std::array{module.fragment}))
    walk_statements(function->body, [&](const Stmt* stmt) { is_found |= stmt->kind == StmtKind::discard; });
  return is_found;
}

void keep_only_shape(Module& module) {
  Usages usages = find_usages(*module.fragment);
  const auto is_needless = [&](const Stmt* stmt) {
    if (stmt->kind != StmtKind::evaluate || stmt->expr->op != Op::assign) return false;
    const Variable* target = root_variable(stmt->expr->args[0]);
    return target->storage == Storage::builtin && target->name != "DEPTH" && !has_effects(stmt->expr->args[1]) &&
           usages[target].last_read < usages[target].writes.front();
  };
  walk_blocks(module.fragment->body, [&](Block& block) { std::erase_if(block, is_needless); });
}

}  // namespace shaderferry::lower

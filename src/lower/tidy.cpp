#include <algorithm>

#include "base/hash_map.h"
#include "ir/walk.h"
#include "lower/passes.h"
#include "lower/usage.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// By function, the positions of the parameters that it has lost, from the last.
using LostParameters = HashMap<const Function*, std::vector<ptrdiff_t>>;

/// Drops the parameters that resolve_calls() added for code that has since gone.
void remove_unused_parameters(Function& function, LostParameters& lost) {
  auto& parameters = function.parameters;
  if (parameters.empty() || !parameters.back()->is_temporary) return;
  Usages usages = find_usages(function);
  for (ptrdiff_t i = std::ssize(parameters); i-- > 0 && parameters[i]->is_temporary;) {
    if (usages.find(parameters[i])) continue;
    parameters.erase(parameters.begin() + i);
    lost[&function].push_back(i);
  }
}

void remove_lost_arguments(const Function& caller, const LostParameters& lost) {
  walk(caller.body, [&](Expr* expr) {
    const auto positions = expr->op == Op::call ? lost.find(expr->function) : lost.end();
    if (positions == lost.end()) return;
    for (const ptrdiff_t position : positions->second) {
      std::shift_left(expr->args.begin() + position, expr->args.end(), 1);
      expr->args = expr->args.first(expr->args.size() - 1);
    }
  });
}

/// A hash of which nodes the body has, and of which variables they read.
uint64_t shape_of(const Function& function) {
  uint64_t hash = 0;
  const auto add = [&](const void* node, uint64_t detail) {
    hash = QuickHash::mixed(hash + reinterpret_cast<uintptr_t>(node)) + detail;
  };
  walk_statements(function.body, [&](Stmt* stmt) {
    add(stmt, stmt->body.size());
    if (stmt->expr)
      walk(stmt->expr, [&](const Expr* expr) { add(expr, expr->op == Op::variable ? expr->variable->id : 0); });
  });
  return hash;
}

}  // namespace

void tidy(Module& module, Function& function) {
  constexpr int max_rounds = 6;
  split_structs(module, function);
  simplify(module, function.body);
  remove_dead_code(module, function);
  join_declarations(module, function);
  // Copies go first, so that an output is seen to come straight from the author's variable.
  substitute_temporaries(module, function, Substitution::copies);
  for (int round = 0; round < max_rounds; ++round) {
    coalesce_copies(module, function);
    if (!substitute_temporaries(module, function, Substitution::all) && round > 0) break;
    simplify(module, function.body);
    remove_dead_code(module, function);
    join_declarations(module, function);
  }
}

void tidy(Module& module) {
  do {
    LostParameters lost;
    for (Function* function : reachable_functions(module)) {
      if (!lost.empty()) remove_lost_arguments(*function, lost);
      // Most helpers are just as the last time left them.
      if (function->tidy_shape == 0 || function->tidy_shape != shape_of(*function)) {
        tidy(module, *function);
        if (function != module.fragment) function->tidy_shape = shape_of(*function);
      }
      remove_unused_parameters(*function, lost);
    }
  } while (remove_unread_members(module));
}

}  // namespace shaderferry::lower

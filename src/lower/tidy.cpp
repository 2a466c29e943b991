#include <algorithm>

#include "ir/walk.h"
#include "lower/passes.h"
#include "lower/usage.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// Drops the parameters that resolve_calls() added for code that has since gone.
void remove_unused_parameters(Function& function, const std::vector<Function*>& callers) {
  auto& parameters = function.parameters;
  if (parameters.empty() || !parameters.back()->is_temporary) return;
  Usages usages = find_usages(function);
  for (size_t i = parameters.size(); i-- > 0 && parameters[i]->is_temporary;) {
    if (usages.find(parameters[i])) continue;
    parameters.erase(parameters.begin() + static_cast<ptrdiff_t>(i));
    for (const Function* caller : callers) {
      walk(caller->body, [&](Expr* expr) {
        if (expr->op != Op::call || expr->function != &function) return;
        std::shift_left(expr->args.begin() + static_cast<ptrdiff_t>(i), expr->args.end(), 1);
        expr->args = expr->args.first(parameters.size());
      });
    }
  }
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
    const std::vector<Function*> functions = reachable_functions(module);
    for (Function* function : functions) {
      tidy(module, *function);
      remove_unused_parameters(*function, functions);
    }
  } while (remove_unread_members(module));
}

}  // namespace shaderferry::lower

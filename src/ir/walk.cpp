#include "ir/walk.h"

#include "base/hash_map.h"

namespace shaderferry::ir {
namespace {

void add_with_callees(Function* function, HashSet<Function*>& seen, std::vector<Function*>& order) {
  if (!seen.insert(function).second) return;
  walk(function->body, [&](Expr* expr) {
    if (expr->op == Op::call) add_with_callees(expr->function, seen, order);
  });
  order.push_back(function);
}

}  // namespace

std::vector<Function*> stage_functions(const Module& module) {
  std::vector<Function*> stages = {module.vertex, module.fragment, module.light};
  std::erase(stages, nullptr);
  return stages;
}

std::vector<Function*> reachable_functions(std::span<Function* const> roots) {
  constexpr size_t usual_count = 16;
  HashSet<Function*> seen(2 * usual_count);
  std::vector<Function*> order;
  order.reserve(usual_count);
  for (Function* root : roots) add_with_callees(root, seen, order);
  return order;
}

std::vector<Function*> reachable_functions(const Module& module) {
  return reachable_functions(stage_functions(module));
}

}  // namespace shaderferry::ir

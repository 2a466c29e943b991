#include "ir/walk.h"

namespace shaderferry::ir {

std::vector<Function*> stage_functions(const Module& module) {
  std::vector<Function*> stages = {module.vertex, module.fragment, module.light};
  std::erase(stages, nullptr);
  return stages;
}

std::vector<Function*> reachable_functions(std::span<Function* const> roots) {
  return walk_reachable(roots, [](const Expr*, const Function&) {});
}

std::vector<Function*> reachable_functions(const Module& module) {
  return reachable_functions(stage_functions(module));
}

}  // namespace shaderferry::ir

#include <algorithm>

#include "ir/builder.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/passes.h"
#include "lower/usage.h"
#include "lower/varyings.h"

namespace shaderferry::lower {
using namespace ir;
namespace {

/// Whether a later stage can evaluate it for itself, at no cost and with the same result.
bool is_known_later(const Expr* value, Usages& usages) {
  return is_cheap(value) && !contains(value, [&](const Expr* expr) {
           if (expr->op != Op::variable)
             return expr->op == Op::construct && expr->type.base != Base::real;  // it rounds
           const Variable* variable = expr->variable;
           if (variable->storage == Storage::uniform || variable->storage == Storage::constant) return false;
           return (variable->stages & (interpolated | any_function)) == 0 || !usages[variable].writes.empty();
         });
}

class VaryingRemover {
 public:
  explicit VaryingRemover(Module& module) : module_(module), build_(module) {}

  void run() {
    const std::vector<Function*> stages = stage_functions(module_);
    for (size_t i = 0; i + 1 < stages.size(); ++i) find_replacements(*stages[i]);
    for (Function* stage : stages) {
      walk(stage->body, [&](const Expr* expr) {
        for_each_target(expr, [&](const Expr* target) { is_written_[root_variable(target)] = true; });
      });
    }
    for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) update(**stage);
  }

 private:
  void find_replacements(Function& stage) {
    Usages usages = find_usages(stage);
    std::vector<Stmt*> stores;
    for (Stmt* stmt : stage.body) {
      Variable* target = assigned_variable(stmt);
      if (!target || target->storage != Storage::varying || usages[target].writes.size() != 1) continue;
      Expr* value = assigned_value(stmt);
      const bool is_fixed = !has_effects(value) && !contains(value, [&](const Expr* expr) {
        return expr->op == Op::variable && usages[expr->variable].is_written_between(-1, usages[target].writes[0]);
      });
      const auto twin = std::find_if(stores.begin(), stores.end(), [&](Stmt* store) {
        return assigned_variable(store)->is_flat == target->is_flat && is_same(assigned_value(store), value);
      });
      if (is_known_later(value, usages) && !target->is_flat) {
        replacements_[target] = value;
      } else if (is_fixed && twin != stores.end()) {
        replacements_[target] = build_.read(assigned_variable(*twin));
      } else if (is_fixed) {
        stores.push_back(stmt);
      }
    }
  }

  /// The later stages are done, so `is_read_` knows what they need.
  void update(Function& stage) {
    bool has_changed = false;
    Usages usages = find_usages(stage);
    const auto own = [&](const Variable* variable) { return !usages[variable].writes.empty(); };
    for (const Function* function : reachable_functions(std::array{&stage})) {
      walk(function->body, [&](Expr*& expr) {
        if (!expr->reads(Storage::varying) || own(expr->variable) ||
            (is_written_[expr->variable] && !replacements_[expr->variable]))
          return;
        if (!is_written_[expr->variable]) warn_of_unset(module_, *expr->variable, function->location);
        expr = is_written_[expr->variable] ? build_.clone(replacements_[expr->variable]) : build_.zero(expr->type);
        has_changed = true;
      });
    }
    // A varying that no later stage reads is just a local.
    VariableMap<Variable*> locals;
    Block declarations = module_.make_block();
    walk(stage.body, [&](Expr* expr) {
      if (!expr->reads(Storage::varying) || !own(expr->variable) || is_read_[expr->variable]) return;
      Variable*& local = locals[expr->variable];
      if (!local)
        declarations.push_back(build_.declare(local = build_.temporary(expr->variable->name, expr->type), nullptr));
      expr->variable = local;
    });
    stage.body.insert(stage.body.begin(), declarations.begin(), declarations.end());
    if (has_changed || !declarations.empty()) tidy(module_, stage);
    walk_reachable(std::array{&stage}, [&](const Expr* expr, const Function&) {
      if (expr->reads(Storage::varying)) is_read_[expr->variable] = true;
    });
  }

  Module& module_;
  Builder build_;
  VariableMap<Expr*> replacements_;
  VariableMap<bool> is_written_;
  VariableMap<bool> is_read_;
};

}  // namespace

void remove_needless_varyings(Module& module) {
  bool has_any = false;
  walk_reachable(stage_functions(module),
                 [&](const Expr* expr, const Function&) { has_any |= expr->reads(Storage::varying); });
  if (has_any) VaryingRemover(module).run();
}

}  // namespace shaderferry::lower

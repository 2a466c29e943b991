// A base pass and its ForwardAdd pass are compiled apart, so each has its own copy of what both include.
#include <map>

#include "ir/dump.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {

using namespace ir;

void merge_duplicates(Module& module) {
  const Inventory inventory = take_inventory(module);
  std::multimap<std::string_view, Variable*> constants;
  const auto first_like = [&](Variable* constant) {
    for (auto [each, end] = constants.equal_range(constant->name); each != end; ++each) {
      if (each->second == constant || is_same(each->second->value, constant->value)) return each->second;
    }
    return constants.emplace(constant->name, constant)->second;
  };
  const auto merge_constant = [&](Expr* expr) {
    if (expr->reads(Storage::constant)) expr->variable = first_like(expr->variable);
  };
  for (Variable* constant : inventory.constants) walk(constant->value, merge_constant);

  // Equal text is not enough, since two functions or constants may share a name: what it refers to must be the same
  // too.
  std::map<std::pair<std::string, std::vector<const void*>>, Function*> by_content;
  std::map<const Function*, Function*> kept;
  for (Function* function : inventory.functions) {
    std::vector<const void*> references;
    walk(function->body, [&](Expr* expr) {
      merge_constant(expr);
      if (expr->op == Op::call) references.push_back(expr->function = kept[expr->function]);
      if (expr->op == Op::variable && !expr->variable->is_local()) references.push_back(expr->variable);
    });
    for (const Variable* parameter : function->parameters) {
      references.push_back(parameter->type.is_opaque() ? static_cast<const void*>(function) : parameter->type.record);
    }
    references.push_back(function->result.record);
    kept[function] = by_content.try_emplace({dump(*function), references}, function).first->second;
  }
}

}  // namespace shaderferry::lower

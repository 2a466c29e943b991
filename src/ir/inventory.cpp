#include "ir/inventory.h"

#include <algorithm>

#include "base/hash_map.h"
#include "ir/walk.h"

namespace shaderferry::ir {
namespace {

class InventoryTaker {
 public:
  explicit InventoryTaker(const Module& module) : is_listed_(module.variable_count()) {
    constexpr size_t usual_count = 128;
    waiting_.reserve(usual_count);
  }

  void add(Function* function) {
    if (!seen_.insert(function).second) return;
    const size_t start = waiting_.size();
    walk(function->body, [&](const Expr* expr) {
      note_kind(expr);
      const bool reads_global = expr->op == Op::variable && !expr->variable->is_local();
      if (reads_global || expr->op == Op::call || expr->type.record) waiting_.push_back(expr);
    });
    // What its callees mention comes before what it does.
    const size_t end = waiting_.size();
    for (size_t i = start; i < end; ++i) {
      if (waiting_[i]->op == Op::call) add(waiting_[i]->function);
    }
    for (const Variable* parameter : function->parameters) add(parameter->type.record);
    for (size_t i = start; i < end; ++i) {
      add(waiting_[i]->type.record);
      if (waiting_[i]->op == Op::variable) add(waiting_[i]->variable);
    }
    waiting_.resize(start);
    result.functions.push_back(function);
  }

  Inventory result;

 private:
  void note_kind(const Expr* expr) {
    if (expr->op == Op::intrinsic) result.intrinsics[static_cast<uint8_t>(expr->intrinsic)] = true;
    result.has_oblong_matrix |= expr->type.is_oblong();
  }

  void add(Struct* record) {
    if (record && seen_.insert(record).second) result.structs.push_back(record);
  }

  void add(Variable* variable) {
    if (is_listed_[variable->id]) return;
    is_listed_[variable->id] = true;
    if (variable->storage == Storage::uniform) result.uniforms.push_back(variable);
    if (variable->storage == Storage::varying) result.varyings.push_back(variable);
    if (variable->storage == Storage::builtin) result.builtins.push_back(variable);
    if (variable->storage != Storage::constant) return;
    walk(variable->value, [&](const Expr* expr) {
      note_kind(expr);
      if (expr->reads(Storage::constant)) add(expr->variable);
    });
    result.constants.push_back(variable);
  }

  HashSet<const void*> seen_{32};
  std::vector<bool> is_listed_;
  std::vector<const Expr*> waiting_;
};

}  // namespace

bool Inventory::has_builtin(std::string_view name) const {
  return std::ranges::any_of(builtins, [&](const Variable* each) { return each->name == name; });
}

Inventory take_inventory(const Module& module) {
  InventoryTaker taker(module);
  for (Function* stage : stage_functions(module)) taker.add(stage);
  return std::move(taker.result);
}

}  // namespace shaderferry::ir

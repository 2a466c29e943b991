// Brings outputs back to where the author computed the value:
//
//   float2 uv; uv.x = a; /* ... */ uv.y = b; /* ... */ varying = uv;   ->   varying.x = a; /* ... */ varying.y = b;
#include <map>

#include "ir/builder.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/passes.h"
#include "lower/usage.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// Of an expression with one local in it, used once, and otherwise only constants and uniforms, that local.
Variable* only_local(Expr* value) {
  Variable* local = nullptr;
  int others = 0;
  walk(value, [&](const Expr* expr) {
    if (expr->op != Op::variable || expr->variable->storage == Storage::uniform ||
        expr->variable->storage == Storage::constant)
      return;
    if (expr->variable->storage == Storage::local && !local) {
      local = expr->variable;
    } else {
      ++others;
    }
  });
  return others == 0 && !has_effects(value) ? local : nullptr;
}

class Coalescer {
 public:
  Coalescer(Module& module, Function& function) : build_(module), function_(function), body_(function.body) {}

  void run() {
    std::multimap<size_t, Stmt*> moved;
    for (size_t i = 0; i < body_.size(); ++i) {
      Variable* target = body_[i] ? assigned_variable(body_[i]) : nullptr;
      if (!target || (target->is_local() && assigned_value(body_[i])->op != Op::variable)) continue;
      Variable* source = only_local(assigned_value(body_[i]));
      if (!source || !(source->is_temporary || target->storage == Storage::varying)) continue;
      survey();
      if (!declared_at_.find(source) || is_taken_[source] || is_taken_[target]) continue;
      if (!rename(i, target, source) && !target->is_local() && source->is_temporary) move_up(i, target, source, moved);
    }
    if (!has_changed_) return;
    Block result = build_.module.make_block();
    for (size_t i = 0; i < body_.size(); ++i) {
      if (body_[i]) result.push_back(body_[i]);
      for (auto [each, end] = moved.equal_range(i); each != end; ++each) result.push_back(each->second);
    }
    body_ = std::move(result);
    walk(body_, [&](Expr* expr) {
      if (Variable** renamed = expr->op == Op::variable ? new_names_.find(expr->variable) : nullptr)
        expr->variable = *renamed;
    });
  }

 private:
  /// Most functions have no copy, so this waits for the first.
  void survey() {
    if (std::exchange(is_surveyed_, true)) return;
    int position = 0;
    for (const Stmt* stmt : body_) {
      starts_.push_back(position);
      if (stmt->kind == StmtKind::declare) declared_at_[stmt->variable] = starts_.size() - 1;
      position += position_count(stmt);
    }
    usages_ = find_usages(function_);
  }

  bool rename(size_t copy, Variable* target, Variable* source) {
    if (!assigned_value(body_[copy])->is(source) || source->is_loop_counter) return false;
    const Usage& from = usages_[source];
    const Usage& to = usages_[target];
    const int position = starts_[copy];
    if (target->storage == Storage::varying) {
      const bool is_final = from.writes.empty() || from.writes.back() < position;
      if (!is_final || to.writes.size() != 1 || to.first_mention != position || from.is_written_by_call) return false;
    } else if (body_[copy]->kind != StmtKind::declare || !source->is_temporary || from.last_mention != position ||
               target->is_loop_counter) {
      return false;
    } else if (target->is_temporary && target->name == "result") {
      target->name = source->name;
    }
    Stmt*& declaration = body_[*declared_at_.find(source)];
    Stmt* replacement = target->is_local()  ? build_.declare(target, declaration->expr)
                        : declaration->expr ? build_.store(target, declaration->expr)
                                            : nullptr;
    if (replacement) move_comments(build_.module, declaration, replacement);
    if (copy + 1 < body_.size()) move_comments(build_.module, body_[copy], body_[copy + 1]);
    declaration = replacement;
    body_[copy] = nullptr;
    new_names_[source] = target;
    return has_changed_ = is_taken_[source] = is_taken_[target] = true;
  }

  void move_up(size_t store, Variable* target, Variable* source, std::multimap<size_t, Stmt*>& moved) {
    const Usage& from = usages_[source];
    const Usage& to = usages_[target];
    // An output that the stage also reads, such as VERTEX, must stay last.
    if (from.reads != 1 || !from.writes.empty() || to.writes.size() != 1 || to.reads != 0 ||
        (target->stages & vertex_stage) != 0)
      return;
    moved.emplace(*declared_at_.find(source), std::exchange(body_[store], nullptr));
    has_changed_ = is_taken_[source] = true;
  }

  Builder build_;
  const Function& function_;
  Block& body_;
  Usages usages_;
  std::vector<int> starts_;
  VariableMap<size_t> declared_at_;
  VariableMap<bool> is_taken_;  // by an earlier change, so that what is known of it is stale
  VariableMap<Variable*> new_names_;
  bool is_surveyed_ = false;
  bool has_changed_ = false;
};

}  // namespace

void coalesce_copies(Module& module, Function& function) { Coalescer(module, function).run(); }

}  // namespace shaderferry::lower

// Inlining, struct splitting and graphs leave a variable for every step. Those that the author did not name go:
//
//   float4 position = float4(F(VERTEX), 1); float3 p = position.xyz; VERTEX = F(p * 2);   ->   VERTEX = VERTEX * 2;
#include <algorithm>
#include <functional>

#include "ir/builder.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/passes.h"
#include "lower/usage.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// Past this many nodes a value keeps its name, so that lines stay readable.
constexpr int max_moved_nodes = 22;
constexpr int max_repeated_nodes = 10;

/// Unity's matrices, whose products fold once they meet a vector.
bool is_engine_matrix(const Expr* value) {
  if (!value->type.is_matrix()) return false;
  if (value->op == Op::product || value->is(Intrinsic::transpose) || value->is(Intrinsic::inverse) ||
      (value->op == Op::construct && value->args.size() == 1)) {
    return std::all_of(value->args.begin(), value->args.end(), is_engine_matrix);
  }
  return value->op == Op::variable ? value->variable->storage != Storage::local
                                   : value->op == Op::intrinsic && value->args.empty();
}

bool is_copy(const Expr* value) {
  return value->op == Op::variable || value->op == Op::constant || value->type.is_opaque();
}

bool is_candidate(const Stmt* stmt, Substitution which) {
  return stmt->kind == StmtKind::declare && stmt->variable->is_temporary && stmt->expr &&
         (which == Substitution::all || is_copy(stmt->expr));
}

class Substituter {
 public:
  Substituter(Module& module, const Function& function, Substitution which)
      : build_(module), usages_(find_usages(function)), which_(which) {}

  void visit(Block& block) {
    Block result = build_.module.make_block();
    result.reserve(block.size());
    const Stmt* removed = nullptr;
    for (Stmt* stmt : block) {
      if (removed) pass_on_comments(std::exchange(removed, nullptr), stmt);
      if (stmt->expr && has_changed) replace(stmt->expr);
      const int position = std::exchange(position_, position_ + 2);
      if (!stmt->body.empty()) visit(stmt->body);
      if (!stmt->other.empty()) visit(stmt->other);
      if (is_candidate(stmt, which_) && substitute(stmt, position, result)) {
        has_changed = true;
        removed = stmt;
      } else {
        result.push_back(stmt);
      }
    }
    block = std::move(result);
  }

  bool has_changed = false;

 private:
  /// In hand-written code, a comment would only mislead above a statement that has one of its own.
  void pass_on_comments(const Stmt* removed, Stmt* following) const {
    const bool is_hand_written = !build_.module.files[removed->location.file].is_ours;
    if (!is_hand_written || following->comment.empty()) move_comments(build_.module, removed, following);
  }

  /// Returns whether anything in it changed.
  bool replace(Expr*& expr) {
    if (expr->op == Op::variable) {
      Expr** value = expr->variable->is_temporary ? values_.find(expr->variable) : nullptr;
      if (value) expr = build_.clone(*value);
      return value != nullptr;
    }
    bool is_changed = false;
    for (Expr*& arg : expr->args) is_changed |= replace(arg);
    if (is_changed) expr = simplify_node(build_.module, expr);
    return is_changed;
  }

  bool is_stable(const Expr* value, int from, int to) {
    return !contains(value, [&](const Expr* expr) {
      return expr->op == Op::variable && usages_[expr->variable].is_written_between(from, to);
    });
  }

  /// `float4 v = float4(a, 1)` whose last part is never written needs only `a` in a variable; one that is never written
  /// or read whole needs a variable only for each part that costs something.
  bool split_parts(Stmt* stmt, Usage& usage, Block& result) {
    Expr* value = stmt->expr;
    if (value->op != Op::construct || !value->type.is_vector() || value->args.size() < 2) return false;
    const auto is_fixed = [](const Expr* part) { return is_literal(part) || (part->reads(Storage::constant)); };
    const bool has_literal_tail = std::all_of(value->args.begin() + 1, value->args.end(), is_fixed);
    const int head_width = value->args[0]->type.width;
    if (usage.writes.empty() ? usage.whole_reads > 0 && !has_literal_tail
                             : !has_literal_tail || usage.written_lanes >> head_width != 0)
      return false;
    const auto variable_parts = std::count_if(value->args.begin(), value->args.end(), std::not_fn(is_fixed));
    if (head_width == 1 && (usage.whole_reads > 0 || !usage.writes.empty() || variable_parts > 2)) return false;
    const size_t start = result.size();
    for (Expr*& part : value->args) {
      if (is_fixed(part) && (usage.writes.empty() || &part != value->args.data())) continue;
      Variable* variable = build_.temporary(stmt->variable->name, part->type);
      usages_[variable].writes = usage.writes;
      result.push_back(build_.declare(variable, std::exchange(part, build_.read(variable))));
    }
    if (result.size() > start) move_heading(build_.module, stmt, result[start]);
    return true;
  }

  bool is_worth_moving(const Expr* value, const Usage& usage) const {
    if (is_copy(value)) return true;
    const int size = node_count(value);
    if (is_engine_matrix(value)) return size < 100;
    if (is_cheap(value) && size <= max_repeated_nodes && (usage.reads == 1 || value->type.is_scalar_or_vector()))
      return true;
    if (usage.reads != 1 || usage.is_read_in_inner_loop || size > max_moved_nodes || value->type.is_array())
      return false;
    return !usage.is_read_in_inner_block || !contains(value, [](const Expr* expr) {
      return expr->op == Op::call || (expr->op == Op::intrinsic && needs_neighbours(expr->intrinsic));
    });
  }

  bool substitute(Stmt* stmt, int position, Block& result) {
    Usage& usage = usages_[stmt->variable];
    const Expr* value = stmt->expr;
    const bool can_move = usage.writes.empty() && is_worth_moving(value, usage) && !has_effects(value) &&
                          is_stable(value, position, usage.last_read);
    if (!can_move && (which_ == Substitution::copies || !split_parts(stmt, usage, result))) return false;
    values_[stmt->variable] = stmt->expr;
    return true;
  }

  Builder build_;
  Usages usages_;
  Substitution which_;
  VariableMap<Expr*> values_;
  int position_ = 0;
};

}  // namespace

bool substitute_temporaries(Module& module, Function& function, Substitution which) {
  bool has_candidate = false;
  walk_statements(function.body, [&](const Stmt* stmt) { has_candidate |= is_candidate(stmt, which); });
  if (!has_candidate) return false;
  Substituter substituter(module, function, which);
  substituter.visit(function.body);
  return substituter.has_changed;
}

}  // namespace shaderferry::lower

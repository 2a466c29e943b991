// Ways to visit the IR.
#pragma once

#include <optional>

#include "base/hash_map.h"
#include "ir/ir.h"

namespace shaderferry::ir {

/// Calls `visit(Expr*&)` on each node, operands first. It may replace the node.
template <typename Visit>
void walk(Expr*& expr, Visit&& visit) {
  // Half of all nodes are leaves, and they are spared a call.
  for (Expr*& arg : expr->args) arg->args.empty() ? static_cast<void>(visit(arg)) : walk(arg, visit);
  visit(expr);
}

/// Calls `visit(Stmt*)` on each statement, before those inside it.
template <typename Visit>
void walk_statements(const Block& block, Visit&& visit) {
  for (Stmt* stmt : block) {
    visit(stmt);
    if (!stmt->body.empty()) walk_statements(stmt->body, visit);
    if (!stmt->other.empty()) walk_statements(stmt->other, visit);
  }
}

template <typename Visit>
void walk(const Block& block, Visit&& visit) {
  walk_statements(block, [&](Stmt* stmt) {
    if (stmt->expr) walk(stmt->expr, visit);
  });
}

template <typename Visit>
void walk(Stmt* stmt, Visit&& visit) {
  if (stmt->expr) walk(stmt->expr, visit);
  walk(stmt->body, visit);
  walk(stmt->other, visit);
}

/// Calls `visit(Block&)` on a block and each one inside it, innermost first.
template <typename Visit>
void walk_blocks(Block& block, Visit&& visit) {
  for (Stmt* stmt : block) {
    if (!stmt->body.empty()) walk_blocks(stmt->body, visit);
    if (!stmt->other.empty()) walk_blocks(stmt->other, visit);
  }
  visit(block);
}

template <typename Test>
bool contains(const Expr* expr, Test&& test) {
  if (test(expr)) return true;
  for (const Expr* arg : expr->args) {
    if (arg->args.empty() ? test(arg) : contains(arg, test)) return true;
  }
  return false;
}

template <typename Test>
bool contains(const Block& block, Test&& test) {
  bool is_found = false;
  walk_statements(block, [&](const Stmt* stmt) { is_found = is_found || (stmt->expr && contains(stmt->expr, test)); });
  return is_found;
}

/// Calls `visit(Expr*& target)` on what this one node writes: an assignment's target, or a call's `out` arguments.
template <typename Visit>
void for_each_target(const Expr* expr, Visit&& visit) {
  if (expr->op == Op::assign) visit(expr->args[0]);
  if (expr->op != Op::call) return;
  for (size_t i = 0; i < expr->args.size(); ++i) {
    if (expr->function->parameters[i]->direction != Direction::in) visit(expr->args[i]);
  }
}

/// The stages that exist, in the order in which they run.
std::vector<Function*> stage_functions(const Module& module);

/// The functions that the roots call, and the roots, each after all that it calls. On the way it calls
/// `visit(Expr*&, Function&)` on each of their nodes, which spares a second walk where the order does not matter.
template <typename Visit>
std::vector<Function*> walk_reachable(std::span<Function* const> roots, Visit&& visit) {
  constexpr size_t usual_count = 16;
  HashSet<Function*> seen(2 * usual_count);
  std::vector<Function*> order;
  order.reserve(usual_count);
  const auto add = [&](Function* function, const auto& add_callee) -> void {
    if (!seen.insert(function).second) return;
    walk(function->body, [&](Expr*& expr) {
      visit(expr, *function);
      if (expr->op == Op::call) add_callee(expr->function, add_callee);
    });
    order.push_back(function);
  };
  for (Function* root : roots) add(root, add);
  return order;
}

std::vector<Function*> reachable_functions(std::span<Function* const> roots);
std::vector<Function*> reachable_functions(const Module& module);

}  // namespace shaderferry::ir

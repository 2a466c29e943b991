// Ways to visit the IR, and the questions that several passes ask of it.
#pragma once

#include <optional>

#include "ir/ir.h"

namespace shaderferry::ir {

/// Calls `visit(Expr*&)` on each node, operands first. It may replace the node.
template <typename Visit>
void walk(Expr*& expr, Visit&& visit) {
  for (Expr*& arg : expr->args) walk(arg, visit);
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
    if (contains(arg, test)) return true;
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

/// The variable at the bottom of a chain of members, indices and swizzles, or null.
Variable* root_variable(const Expr* expr);

/// Of a statement `variable = value`, or a declaration with a value, the variable; else null.
Variable* assigned_variable(const Stmt* stmt);
Expr*& assigned_value(Stmt* stmt);

/// The last statement directly in the block that assigns this built-in, or null.
Stmt* find_output(const Block& block, std::string_view name);

/// Whether evaluating it writes something or may discard.
bool has_effects(const Expr* expr);

/// Whether it costs nothing to evaluate again.
bool is_cheap(const Expr* expr);

/// Whether it is made of literals alone.
bool is_literal(const Expr* expr);

/// The number that a literal scalar or vector has in every component.
std::optional<double> uniform_number(const Expr* expr);

bool is_same(const Expr* a, const Expr* b);
int node_count(const Expr* expr);

/// The stages that exist, in the order in which they run.
std::vector<Function*> stage_functions(const Module& module);

/// The functions that the roots call, and the roots, each after all that it calls.
std::vector<Function*> reachable_functions(std::span<Function* const> roots);
std::vector<Function*> reachable_functions(const Module& module);

/// Whether the statement at `position` is printed in the header of the loop after it.
bool is_loop_header(const Block& block, size_t position);

/// Gives the comments of a statement that is going away to one that takes its place.
void move_comments(Module& module, const Stmt* from, Stmt* to);

/// Gives the gap and the comment above a statement to one that is put before it.
void move_heading(Module& module, Stmt* from, Stmt* to);

/// The constants that the functions read, each after those that it reads.
std::vector<Variable*> reachable_constants(std::span<Function* const> functions);

}  // namespace shaderferry::ir

// The simplifier's rules for statements.
#include "ir/evaluate.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/passes.h"
#include "lower/simplifier.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

bool changes_nothing(const Expr* expr) {
  if (expr->op != Op::assign) return false;
  if (expr->compound == Op::assign) return is_same(expr->args[0], expr->args[1]) && !has_effects(expr->args[1]);
  const bool scales = expr->compound == Op::multiply || expr->compound == Op::divide;
  return expr->compound <= Op::divide && uniform_number(expr->args[1]) == (scales ? 1 : 0) &&
         !has_effects(expr->args[0]);
}

bool ends_block(const Stmt* stmt) {
  return stmt->kind == StmtKind::exit || stmt->kind == StmtKind::leave || stmt->kind == StmtKind::next;
}

void simplify_into(Module& module, Stmt* stmt, Block& result);

/// Forward+ fails to build a pipeline for `do { ... break; ... } while (false)`, but not for a `for` that runs once.
void simplify_single_pass(Module& module, Stmt* loop, Block& result) {
  bool jumps = false;
  walk_statements(loop->body,
                  [&](const Stmt* stmt) { jumps |= stmt->kind == StmtKind::leave || stmt->kind == StmtKind::next; });
  if (!jumps) {
    for (Stmt* inner : loop->body) simplify_into(module, inner, result);
    return;
  }
  const Builder build(module);
  loop->kind = StmtKind::for_loop;
  loop->variable = module.make_variable("once", int_type);
  loop->variable->is_loop_counter = true;
  loop->expr = build.binary(Op::less, build.read(loop->variable), build.integer(1));
  loop->other.push_back(
      module.make_stmt(StmtKind::evaluate, build.assign(build.read(loop->variable), build.integer(1), Op::add)));
  move_heading(module, loop, result.emplace_back(build.declare(loop->variable, build.integer(0))));
  simplify_into(module, loop, result);
}

void simplify_into(Module& module, Stmt* stmt, Block& result) {
  if (!result.empty() && ends_block(result.back())) return;
  if (stmt->expr) walk(stmt->expr, [&](Expr*& expr) { expr = simplify_node(module, expr); });
  if (stmt->kind == StmtKind::evaluate && changes_nothing(stmt->expr)) return;
  if (const auto condition = stmt->kind == StmtKind::branch ? evaluate(stmt->expr) : std::nullopt) {
    const Block& taken = *condition != 0 ? stmt->body : stmt->other;
    if (!taken.empty()) move_comments(module, stmt, taken[0]);
    for (Stmt* inner : taken) simplify_into(module, inner, result);
    return;
  }
  if (stmt->kind == StmtKind::do_loop && evaluate(stmt->expr) == 0) return simplify_single_pass(module, stmt, result);
  if (!stmt->body.empty()) simplify(module, stmt->body);
  if (!stmt->other.empty()) simplify(module, stmt->other);
  if (stmt->kind == StmtKind::branch && stmt->body.empty() && !stmt->other.empty()) {
    stmt->expr = simplify_node(module, Builder(module).unary(Op::logical_not, stmt->expr));
    stmt->body.swap(stmt->other);
  }
  result.push_back(stmt);
}

}  // namespace

Expr* simplify_node(Module& module, Expr* expr) {
  return expr->args.empty() ? expr : Simplifier(module).simplified(expr);
}

void simplify(Module& module, Block& block) {
  Block result = module.make_block();
  result.reserve(block.size());
  for (Stmt* stmt : block) simplify_into(module, stmt, result);
  block = std::move(result);
}

}  // namespace shaderferry::lower

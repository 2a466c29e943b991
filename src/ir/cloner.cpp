#include "ir/cloner.h"

namespace shaderferry::ir {

Variable* Cloner::clone(const Variable* variable) {
  Variable* copy = build_.module.make_variable(*variable);
  replace(variable, build_.read(copy));
  return copy;
}

Expr* Cloner::clone(const Expr* expr) {
  if (expr->op == Op::variable) {
    const auto found = replacements_.find(expr->variable);
    return build_.clone(found == replacements_.end() ? expr : found->second);
  }
  if (expr->op == Op::swizzle) return build_.swizzle(clone(expr->args[0]), expr->lanes, expr->type.width, expr->style);
  Expr* copy = build_.with_args(expr, expr->type, expr->args);
  for (Expr*& arg : copy->args) arg = clone(arg);
  return copy;
}

Stmt* Cloner::clone(const Stmt* stmt) {
  Stmt* copy = build_.module.make_stmt(stmt->kind);
  *copy = *stmt;
  if (stmt->kind == StmtKind::declare) {
    copy->variable = clone(stmt->variable);
  } else if (const auto counter = replacements_.find(stmt->variable); counter != replacements_.end()) {
    copy->variable = counter->second->op == Op::variable ? counter->second->variable : nullptr;
  }
  if (stmt->expr) copy->expr = clone(stmt->expr);
  for (Stmt*& inner : copy->body) inner = clone(inner);
  for (Stmt*& inner : copy->other) inner = clone(inner);
  return copy;
}

Block Cloner::clone(const Block& block) {
  Block copy = build_.module.make_block();
  copy.reserve(block.size());
  for (const Stmt* stmt : block) copy.push_back(clone(stmt));
  return copy;
}

Function* Cloner::clone(const Function* function) {
  Function* copy = build_.module.make_function({}, {});
  *copy = *function;
  std::erase_if(copy->parameters, [&](const Variable* parameter) { return replacements_.contains(parameter); });
  for (Variable*& parameter : copy->parameters) parameter = clone(parameter);
  copy->body = clone(function->body);
  return copy;
}

}  // namespace shaderferry::ir

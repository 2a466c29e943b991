#include "ir/questions.h"

#include <algorithm>

#include "ir/walk.h"

namespace shaderferry::ir {
namespace {

bool has_same_payload(const Expr* a, const Expr* b) {
  switch (a->op) {
    case Op::constant: return a->number == b->number;
    case Op::variable: return a->variable == b->variable;
    case Op::member: return a->field == b->field;
    case Op::swizzle: return a->lanes == b->lanes;
    case Op::call: return a->function == b->function;
    case Op::intrinsic: return a->intrinsic == b->intrinsic;
    case Op::assign: return a->compound == b->compound && a->style == b->style;
    default: return true;
  }
}

}  // namespace

Variable* root_variable(const Expr* expr) {
  while (is_access(expr->op)) expr = expr->args[0];
  return expr->op == Op::variable ? expr->variable : nullptr;
}

Variable* assigned_variable(const Stmt* stmt) {
  if (stmt->kind == StmtKind::declare) return stmt->expr ? stmt->variable : nullptr;
  const Expr* expr = stmt->expr;
  const bool is_store = stmt->kind == StmtKind::evaluate && expr->op == Op::assign && expr->compound == Op::assign;
  return is_store && expr->args[0]->op == Op::variable ? expr->args[0]->variable : nullptr;
}

Expr*& assigned_value(Stmt* stmt) { return stmt->kind == StmtKind::declare ? stmt->expr : stmt->expr->args[1]; }

Stmt* find_output(const Block& block, std::string_view name) {
  const auto found = std::find_if(block.rbegin(), block.rend(), [&](const Stmt* stmt) {
    const Variable* target = assigned_variable(stmt);
    return target && target->storage == Storage::builtin && target->name == name;
  });
  return found == block.rend() ? nullptr : *found;
}

bool has_effects(const Expr* expr) {
  return contains(expr, [](const Expr* each) {
    bool writes = each->op == Op::call && each->function->may_discard;
    for_each_target(each, [&](const Expr*) { writes = true; });
    return writes;
  });
}

bool is_cheap(const Expr* expr) {
  const bool is_rearranging = expr->op <= Op::construct || expr->op == Op::negate;
  // These are cheap in that they nearly always cancel or fold where they are used.
  const bool is_conversion =
      expr->op == Op::intrinsic && (inverse_conversion(expr->intrinsic) || expr->is(Intrinsic::read_color) ||
                                    expr->is(Intrinsic::transpose) || expr->type.is_opaque());
  if (!is_rearranging && !is_conversion) return false;
  return std::all_of(expr->args.begin(), expr->args.end(), is_cheap);
}

bool is_splat(const Expr* expr) {
  return expr->op == Op::construct && expr->type.is_vector() && expr->args[0]->type.is_scalar() &&
         expr->args.size() == 1;
}

bool calls_library(const Expr* expr, std::string_view name) {
  return expr && expr->op == Op::call && expr->function->is_library && expr->function->name == name;
}

bool is_literal(const Expr* expr) {
  return expr->op == Op::constant ||
         (expr->op == Op::construct && std::all_of(expr->args.begin(), expr->args.end(), is_literal));
}

std::optional<double> uniform_number(const Expr* expr) {
  if (expr->op == Op::constant) return expr->number;
  if (expr->op != Op::construct || !expr->type.is_vector() || expr->args[0]->type.base != expr->type.base) return {};
  const std::optional<double> first = uniform_number(expr->args[0]);
  for (const Expr* part : expr->args.subspan(1)) {
    if (!first || uniform_number(part) != first) return {};
  }
  return first;
}

bool is_same(const Expr* a, const Expr* b) {
  return a->op == b->op && a->type == b->type && has_same_payload(a, b) &&
         std::equal(a->args.begin(), a->args.end(), b->args.begin(), b->args.end(), is_same);
}

int node_count(const Expr* expr) {
  int count = 1;
  for (const Expr* arg : expr->args) count += node_count(arg);
  return count;
}

bool is_loop_header(const Block& block, size_t position) {
  const Stmt* stmt = block[position];
  return stmt->kind == StmtKind::declare && stmt->variable->is_loop_counter && stmt->expr &&
         position + 1 < block.size() && block[position + 1]->kind == StmtKind::for_loop &&
         (block[position + 1]->variable == stmt->variable);
}

}  // namespace shaderferry::ir

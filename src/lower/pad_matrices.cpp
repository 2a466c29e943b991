// A float3x4 becomes a float4x4 whose last row is zero. Sums and products keep the padding zero.
#include <algorithm>

#include "ir/builder.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

Type squared(Type type) {
  if (type.rows != 0) type.rows = type.width = std::max(type.rows, type.width);
  return type;
}

class MatrixPadder {
 public:
  explicit MatrixPadder(Module& module) : build_(module) {}

  void pad(Expr*& expr) {
    const Type type = expr->type;
    const bool is_affected = type.is_oblong() || std::any_of(expr->args.begin(), expr->args.end(),
                                                             [](const Expr* arg) { return arg->type.is_oblong(); });
    for (Expr*& arg : expr->args) pad(arg);
    if (!is_affected) return;
    expr->type = squared(type);
    if (expr->op == Op::variable) expr->variable->type = expr->type;
    if (expr->op == Op::index && type.is_vector())
      expr = build_.resize(build_.index(expr->args[0], expr->args[1]), type.width);
    if (expr->op == Op::product) expr = product(expr->args[0], expr->args[1], type);
    if (expr->op == Op::construct && type.is_matrix()) expr = construct(expr, type);
  }

 private:
  /// The rows that `row` gives, as a square matrix of `size`.
  template <typename Row>
  Expr* from_rows(int size, Type type, Row row) {
    std::vector<Expr*> rows(size);
    for (int i = 0; i < size; ++i)
      rows[i] = i < type.rows ? build_.resize(build_.resize(row(i), type.width), size) : build_.zero(vector_type(size));
    return build_.construct(matrix_type(size, size), rows);
  }

  Expr* resized(Expr* value, int size) {
    if (value->type.is_vector()) return build_.resize(value, size);
    if (value->type.width >= size) return build_.construct(matrix_type(size, size), {value});
    return from_rows(size, value->type, [&](int i) { return build_.index(build_.clone(value), build_.integer(i)); });
  }

  Expr* product(Expr* left, Expr* right, Type type) {
    const int size = std::max(left->type.width, right->type.width);
    return resized(build_.binary(Op::product, resized(left, size), resized(right, size)), squared(type).width);
  }

  Expr* construct(Expr* expr, Type type) {
    if (expr->args.size() == 1 && !type.is_oblong()) return build_.construct(type, {expr->args[0]});
    return from_rows(squared(type).width, type, [&](int i) {
      return expr->args.size() == 1 ? build_.index(build_.clone(expr->args[0]), build_.integer(i)) : expr->args[i];
    });
  }

  Builder build_;
};

}  // namespace

void pad_matrices(Module& module, const Inventory& inventory) {
  MatrixPadder padder(module);
  for (Variable* constant : inventory.constants) padder.pad(constant->value);
  for (Struct* record : module.structs) {
    for (Field& field : record->fields) field.type = squared(field.type);
  }
  for (Function* function : inventory.functions) {
    function->result = squared(function->result);
    for (Variable* parameter : function->parameters) parameter->type = squared(parameter->type);
    walk_statements(function->body, [&](Stmt* stmt) {
      if (stmt->kind == StmtKind::declare) stmt->variable->type = squared(stmt->variable->type);
      if (stmt->expr && inventory.has_oblong_matrix) padder.pad(stmt->expr);
    });
  }
}

}  // namespace shaderferry::lower

// The rules behind simplify(). Each takes a node whose operands are simplified, and gives a simpler one or null.
#pragma once

#include "ir/builder.h"

namespace shaderferry::lower {

class Simplifier {
 public:
  explicit Simplifier(ir::Module& module) : build_(module) {}

  ir::Expr* simplified(ir::Expr* expr);

 private:
  // simplify_algebra.cpp
  ir::Expr* fold_swizzle(ir::Expr* expr);
  ir::Expr* fold_construct(ir::Expr* expr);
  ir::Expr* fold_cast(ir::Expr* expr);
  ir::Expr* fold_literals(ir::Expr* expr);
  ir::Expr* fold_arithmetic(ir::Expr* expr);
  ir::Expr* fold_logic(ir::Expr* expr);
  ir::Expr* fold_intrinsic(ir::Expr* expr);
  ir::Expr* fold(ir::Expr* expr);

  // simplify_conversions.cpp
  ir::Expr* fold_conversion(ir::Expr* expr);
  ir::Expr* fold_converted_swizzle(ir::Expr* expr);
  ir::Expr* lift_mirror(ir::Expr* expr);
  ir::Expr* fold_normal_transform(ir::Expr* expr);
  ir::Expr* fold_product(ir::Expr* expr);
  ir::Expr* fold_row(ir::Expr* matrix, int row);
  ir::Expr* fold_corner(ir::Expr* matrix, ir::Type type);
  ir::Expr* fold_transpose(ir::Expr* matrix);

  ir::Expr* swizzle(ir::Expr* vector, ir::Lanes lanes, int width, ir::Style style = ir::Style::plain) {
    return simplified(build_.swizzle(vector, lanes, width, style));
  }
  ir::Expr* lane(ir::Expr* vector, int which) { return simplified(build_.lane(vector, which)); }
  ir::Expr* row(ir::Expr* matrix, int which) { return simplified(build_.index(matrix, build_.integer(which))); }
  ir::Expr* negated(ir::Expr* value) { return simplified(build_.unary(ir::Op::negate, value)); }
  ir::Expr* binary(ir::Op op, ir::Expr* left, ir::Expr* right) { return simplified(build_.binary(op, left, right)); }
  ir::Expr* applied(ir::Intrinsic which, ir::Expr* value) { return simplified(build_.intrinsic(which, {value})); }

  ir::Builder build_;
};

}  // namespace shaderferry::lower

// Makes IR nodes of the right type from operands that already obey the IR's rules.
#pragma once

#include "ir/ir.h"

namespace shaderferry::ir {

class Builder {
 public:
  explicit Builder(Module& module) : module(module) {}

  /// A scalar, or a vector filled with it.
  Expr* constant(Type type, double number) const;
  Expr* real(double number) const { return constant(float_type, number); }
  Expr* integer(int number) const { return constant(int_type, number); }
  Expr* zero(Type type) const;
  Expr* read(Variable* variable) const;
  Expr* member(Expr* record, int field) const;
  Expr* index(Expr* base, Expr* position) const;
  Expr* swizzle(Expr* vector, Lanes lanes, int width, Style style = Style::plain) const;
  Expr* lane(Expr* vector, int which) const { return swizzle(vector, {static_cast<uint8_t>(which)}, 1); }
  /// The leading components, followed by zeros if there are too few.
  Expr* resize(Expr* vector, int width) const;
  Expr* construct(Type type, std::span<Expr* const> parts) const;
  Expr* construct(Type type, std::initializer_list<Expr*> parts) const;
  Expr* splat(Expr* scalar, int width) const;
  Expr* with_base(Expr* value, Base base) const;
  Expr* unary(Op op, Expr* operand) const;
  Expr* binary(Op op, Expr* left, Expr* right) const;
  Expr* select(Expr* condition, Expr* yes, Expr* no) const;
  Expr* assign(Expr* target, Expr* value, Op compound = Op::assign) const;
  Expr* intrinsic(Intrinsic which, std::span<Expr* const> args) const;
  Expr* intrinsic(Intrinsic which, std::initializer_list<Expr*> args) const;
  Expr* call(Function* function, std::span<Expr* const> args) const;
  Expr* clone(const Expr* expr) const;
  /// The same operation on other operands. The result has `type`.
  Expr* with_args(const Expr* expr, Type type, std::span<Expr* const> args) const;

  Variable* temporary(std::string_view name, Type type) const;
  Stmt* declare(Variable* variable, Expr* value) const;
  Stmt* store(Expr* target, Expr* value) const { return module.make_stmt(StmtKind::evaluate, assign(target, value)); }
  Stmt* store(Variable* target, Expr* value) const { return store(read(target), value); }

  Module& module;
};

}  // namespace shaderferry::ir

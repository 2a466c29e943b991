// HLSL's implicit conversions and operators, with Cg's leniencies, made explicit in the IR.
#pragma once

#include <optional>
#include <string>

#include "ir/builder.h"

namespace shaderferry::hlsl {

/// Thrown for operands that do not fit. The parser adds the place.
struct TypeError {
  std::string message;
  std::string id = "type-error";
};

/// How far an implicit conversion is from none, for choosing among overloads; nothing if there is no such conversion.
std::optional<int> conversion_cost(ir::Type from, ir::Type to);

class Typing : public ir::Builder {
 public:
  using Builder::Builder;

  /// Where statements go that must run before the expression being built. Null outside a function.
  ir::Block* hoisted = nullptr;

  ir::Expr* convert(ir::Expr* value, ir::Type type) const;
  ir::Expr* cast(ir::Expr* value, ir::Type type) const;
  /// A constructor or an initialiser list, which takes the components of `parts` in order.
  ir::Expr* assemble(ir::Type type, std::span<ir::Expr* const> parts) const;

  ir::Expr* apply(ir::Op op, ir::Expr* operand) const;
  ir::Expr* apply(ir::Op op, ir::Expr* left, ir::Expr* right) const;
  ir::Expr* choose(ir::Expr* condition, ir::Expr* yes, ir::Expr* no) const;
  ir::Expr* assign_to(ir::Expr* target, ir::Expr* value, ir::Op compound = ir::Op::assign) const;
  /// `.xy`, `.rgb`, or on a matrix `._m00_m11` and `._11`.
  ir::Expr* pick(ir::Expr* value, std::string_view letters) const;
  ir::Expr* mul(ir::Expr* left, ir::Expr* right) const;
  ir::Expr* call_intrinsic(ir::Intrinsic which, std::vector<ir::Expr*> args) const;
  ir::Expr* call_function(ir::Function* function, std::vector<ir::Expr*> args) const;

  /// An expression for the same value that may be cloned.
  ir::Expr* stable(ir::Expr* value) const;
  void hoist(ir::Stmt* stmt) const;

 private:
  template <typename Operation>
  ir::Expr* by_rows(ir::Type matrix, std::vector<ir::Expr*> operands, Operation operation) const;
  ir::Expr* fill(ir::Type type, ir::Expr* scalar) const;
  ir::Expr* take(ir::Type type, std::vector<ir::Expr*>& reversed_parts) const;
};

/// How many scalars a value of the type holds.
int64_t scalar_count(ir::Type type);

}  // namespace shaderferry::hlsl

#include "ir/builder.h"

#include <algorithm>
#include <cmath>

namespace shaderferry::ir {
namespace {

/// `number` as a value of the type holds it.
double representable(Base base, double number) {
  if (base == Base::boolean) return number != 0 ? 1 : 0;
  if (base == Base::real) return number;
  const auto bits = static_cast<uint32_t>(static_cast<int64_t>(std::clamp(number, -9e18, 9e18)));
  return base == Base::integer ? static_cast<double>(static_cast<int32_t>(bits)) : static_cast<double>(bits);
}

Type product_type(Type left, Type right) {
  if (left.is_matrix() && right.is_matrix()) return matrix_type(left.rows, right.width);
  return vector_type(left.is_matrix() ? left.rows : right.width);
}

Type intrinsic_type(Intrinsic which, std::span<Expr* const> args) {
  if (args.empty()) return matrix_type(4, 4);
  const Type first = args[0]->type;
  const char result = info(which).signature[0];
  const int width = info(which).signature[1] == '2' ? 1 : first.width;
  switch (result) {
    case 'F': return vector_type(width);
    case 'I': return int_type.with_width(width);
    case 'U': return uint_type.with_width(width);
    case 'B': return bool_type.with_width(width);
    case 'N': return first;
    case 'f': return float_type;
    case 'b': return bool_type;
    case 'M': return matrix_type(first.width, first.rows);
    case 'S': return {Base::sampler};
    case 'Z':
      return int_type.with_width(first.shape == TextureShape::flat || first.shape == TextureShape::cube ? 2 : 3);
    default: return vector_type(result - '0');
  }
}

}  // namespace

Expr* Builder::constant(Type type, double number) const {
  Expr* expr = module.make_expr(Op::constant, type.scalar());
  expr->number = representable(type.base, number);
  return splat(expr, type.width);
}

Expr* Builder::zero(Type type) const {
  if (type.is_scalar_or_vector()) return constant(type, 0);
  std::vector<Expr*> parts;
  if (type.is_struct()) {
    for (const Field& field : type.record->fields) parts.push_back(zero(field.type));
  } else {
    for (int i = 0; i < (type.is_array() ? type.length : type.rows); ++i) parts.push_back(zero(type.element()));
  }
  return construct(type, parts);
}

Expr* Builder::read(Variable* variable) const {
  Expr* expr = module.make_expr(Op::variable, variable->type);
  expr->variable = variable;
  return expr;
}

Expr* Builder::member(Expr* record, int field) const {
  Expr* expr = module.make_expr(Op::member, record->type.record->fields[field].type, std::array{record});
  expr->field = field;
  return expr;
}

Expr* Builder::index(Expr* base, Expr* position) const {
  if (base->type.is_scalar()) return base;
  if (base->type.is_vector() && position->op == Op::constant) {
    return lane(base, static_cast<int>(std::clamp<double>(position->number, 0, base->type.width - 1)));
  }
  return module.make_expr(Op::index, base->type.element(), std::array{base, position});
}

Expr* Builder::swizzle(Expr* vector, Lanes lanes, int width, Style style) const {
  if (vector->type.is_scalar()) return splat(vector, width);
  if (vector->op == Op::swizzle) {
    for (int i = 0; i < width; ++i) lanes[i] = vector->lanes[lanes[i]];
    return swizzle(vector->args[0], lanes, width, style == Style::plain ? vector->style : style);
  }
  constexpr Lanes in_order = {0, 1, 2, 3};
  if (width == vector->type.width && std::equal(lanes.begin(), lanes.begin() + width, in_order.begin())) return vector;
  for (int i = 1; i < 4; ++i) lanes[i] = i < width ? lanes[i] : 0;
  Expr* expr = module.make_expr(Op::swizzle, vector->type.with_width(width), std::array{vector});
  expr->lanes = lanes;
  expr->style = style;
  return expr;
}

Expr* Builder::resize(Expr* vector, int width) const {
  if (width <= vector->type.width) return swizzle(vector, {0, 1, 2, 3}, width);
  std::vector<Expr*> parts = {vector};
  for (int i = vector->type.width; i < width; ++i) parts.push_back(constant(vector->type.scalar(), 0));
  return construct(vector->type.with_width(width), parts);
}

Expr* Builder::construct(Type type, std::span<Expr* const> parts) const {
  if (parts.size() == 1 && parts[0]->type == type) return parts[0];
  return module.make_expr(Op::construct, type, parts);
}

Expr* Builder::construct(Type type, std::initializer_list<Expr*> parts) const {
  return construct(type, std::span(parts.begin(), parts.size()));
}

Expr* Builder::splat(Expr* scalar, int width) const { return construct(scalar->type.with_width(width), {scalar}); }

Expr* Builder::with_base(Expr* value, Base base) const {
  if (value->type.base == base) return value;
  if (value->op == Op::constant) {
    Expr* converted = constant({base}, value->number);
    if (converted->type.is_whole()) converted->style = value->style;
    return converted;
  }
  if (base == Base::boolean) return binary(Op::not_equal, value, zero(value->type));
  return construct(value->type.with_base(base), {value});
}

Expr* Builder::unary(Op op, Expr* operand) const {
  if (op == Op::negate && operand->op == Op::constant) return constant(operand->type, 0 - operand->number);
  return module.make_expr(op, operand->type, std::array{operand});
}

Expr* Builder::binary(Op op, Expr* left, Expr* right) const {
  Type type = left->type.is_scalar() ? right->type.with_base(left->type.base) : left->type;
  if (is_comparison(op)) type.base = Base::boolean;
  if (op == Op::product) type = product_type(left->type, right->type);
  return module.make_expr(op, type, std::array{left, right});
}

Expr* Builder::select(Expr* condition, Expr* yes, Expr* no) const {
  return module.make_expr(Op::select, yes->type, std::array{condition, yes, no});
}

Expr* Builder::assign(Expr* target, Expr* value, Op compound) const {
  Expr* expr = module.make_expr(Op::assign, target->type, std::array{target, value});
  expr->compound = compound;
  return expr;
}

Expr* Builder::intrinsic(Intrinsic which, std::span<Expr* const> args) const {
  Expr* expr = module.make_expr(Op::intrinsic, intrinsic_type(which, args), args);
  expr->intrinsic = which;
  return expr;
}

Expr* Builder::intrinsic(Intrinsic which, std::initializer_list<Expr*> args) const {
  return intrinsic(which, std::span(args.begin(), args.size()));
}

Expr* Builder::call(Function* function, std::span<Expr* const> args) const {
  Expr* expr = module.make_expr(Op::call, function->result, args);
  expr->function = function;
  return expr;
}

Expr* Builder::with_args(const Expr* expr, Type type, std::span<Expr* const> args) const {
  Expr* copy = module.make_expr(*expr, args);
  copy->type = type;
  return copy;
}

Expr* Builder::clone(const Expr* expr) const {
  Expr* copy = module.make_expr(*expr, expr->args);
  for (Expr*& arg : copy->args) arg = clone(arg);
  return copy;
}

Variable* Builder::temporary(std::string_view name, Type type) const {
  Variable* variable = module.make_variable(name, type);
  variable->is_temporary = true;
  return variable;
}

Stmt* Builder::declare(Variable* variable, Expr* value) const {
  Stmt* stmt = module.make_stmt(StmtKind::declare, value);
  stmt->variable = variable;
  return stmt;
}

}  // namespace shaderferry::ir

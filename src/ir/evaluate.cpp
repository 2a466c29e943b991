#include "ir/evaluate.h"

#include <cmath>

namespace shaderferry::ir {
namespace {

std::optional<double> evaluate_whole(Op op, Base base, int64_t left, int64_t right) {
  const auto wrapped = [&](auto value) {
    const auto bits = static_cast<uint32_t>(value);
    return base == Base::integer ? static_cast<double>(static_cast<int32_t>(bits)) : static_cast<double>(bits);
  };
  switch (op) {
    case Op::add: return wrapped(left + right);
    case Op::subtract: return wrapped(left - right);
    case Op::multiply: return wrapped(static_cast<uint64_t>(left) * static_cast<uint64_t>(right));
    case Op::divide: return right == 0 ? std::nullopt : std::optional(wrapped(left / right));
    case Op::remainder: return right == 0 ? std::nullopt : std::optional(wrapped(left % right));
    case Op::shift_left: return wrapped(static_cast<uint64_t>(left) << (right & 31));
    case Op::shift_right: return wrapped(left >> (right & 31));
    case Op::bit_and: return wrapped(left & right);
    case Op::bit_or: return wrapped(left | right);
    case Op::bit_xor: return wrapped(left ^ right);
    default: return std::nullopt;
  }
}

std::optional<double> evaluate_real(Op op, double left, double right) {
  switch (op) {
    case Op::add: return left + right;
    case Op::subtract: return left - right;
    case Op::multiply: return left * right;
    case Op::divide: return left / right;
    case Op::remainder: return std::fmod(left, right);
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<double> evaluate(Op op, Base base, double left, double right) {
  const auto a = base == Base::real ? static_cast<float>(left) : left;
  const auto b = base == Base::real ? static_cast<float>(right) : right;
  switch (op) {
    case Op::less: return a < b;
    case Op::less_equal: return a <= b;
    case Op::greater: return a > b;
    case Op::greater_equal: return a >= b;
    case Op::equal: return a == b;
    case Op::not_equal: return a != b;
    case Op::logical_and: return a != 0 && b != 0;
    case Op::logical_or: return a != 0 || b != 0;
    default: break;
  }
  if (base != Base::real) return evaluate_whole(op, base, static_cast<int64_t>(left), static_cast<int64_t>(right));
  const std::optional<double> result = evaluate_real(op, left, right);
  return result && std::abs(*result) < 3.4e38 ? result : std::nullopt;
}

std::optional<double> evaluate(const Expr* expr) {
  if (!expr->type.is_scalar()) return std::nullopt;
  if (expr->op == Op::constant) return expr->number;
  if (expr->op == Op::variable) {
    const Variable* variable = expr->variable;
    const bool is_fixed = variable->storage == Storage::constant || variable->storage == Storage::local;
    return is_fixed && variable->value ? evaluate(variable->value) : std::nullopt;
  }
  const std::optional<double> first = expr->args.empty() ? std::nullopt : evaluate(expr->args[0]);
  if (!first) return std::nullopt;
  if (is_binary(expr->op)) {
    const std::optional<double> second = evaluate(expr->args[1]);
    return second ? evaluate(expr->op, expr->args[0]->type.base, *first, *second) : std::nullopt;
  }
  switch (expr->op) {
    case Op::construct: return expr->type.is_whole() ? evaluate(Op::add, expr->type.base, *first, 0) : first;
    case Op::negate: return evaluate(Op::subtract, expr->type.base, 0, *first);
    case Op::logical_not: return *first == 0;
    case Op::bit_not: return evaluate(Op::bit_xor, expr->type.base, *first, -1);
    case Op::select: return evaluate(expr->args[*first != 0 ? 1 : 2]);
    default: return std::nullopt;
  }
}

}  // namespace shaderferry::ir

// The simplifier's rules for plain maths. They leave the author's own arithmetic alone where folding it would only
// replace `1.0 / 3.0` by a longer number.
#include <algorithm>
#include <cmath>

#include "ir/evaluate.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/literals.h"
#include "lower/simplifier.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

bool has_parts(const Expr* expr) { return expr->op == Op::construct && expr->args.size() > 1; }
bool is_number(const Expr* expr, double number) { return uniform_number(expr) == number; }
bool is_short(double number) {
  return std::abs(number) < 1e5 && std::abs(number * 1000 - std::round(number * 1000)) < 1e-9 &&
         (number == 0 || std::abs(number) > 1e-4);
}

bool is_arithmetic(const Expr* expr) { return expr->op >= Op::add && expr->op <= Op::divide; }

/// The number of swizzles that narrowing the operands of this arithmetic would take, less those that would fold.
int narrowing_cost(const Expr* expr) {
  constexpr int folding_gain = -8;
  if (expr->type.is_scalar() || is_splat(expr)) return 0;
  if (has_parts(expr)) return folding_gain;
  if (is_arithmetic(expr)) return narrowing_cost(expr->args[0]) + narrowing_cost(expr->args[1]);
  return 1;
}

std::optional<double> evaluate_intrinsic(Intrinsic which, double a, double b, double c) {
  switch (which) {
    case Intrinsic::abs: return std::abs(a);
    case Intrinsic::saturate: return std::clamp(a, 0.0, 1.0);
    case Intrinsic::min: return std::min(a, b);
    case Intrinsic::max: return std::max(a, b);
    case Intrinsic::clamp: return std::min(std::max(a, b), c);
    case Intrinsic::floor: return std::floor(a);
    case Intrinsic::step: return b >= a;
    case Intrinsic::lerp: return a + (b - a) * c;
    case Intrinsic::sqrt: return a >= 0 ? std::optional(std::sqrt(a)) : std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace

Expr* Simplifier::fold_swizzle(Expr* expr) {
  Expr* vector = expr->args[0];
  const int width = expr->type.width;
  if (vector->op == Op::swizzle || vector->type.is_scalar() ||
      (width == vector->type.width &&
       expr->lanes == Lanes{0, 1, static_cast<uint8_t>(width > 2 ? 2 : 0), static_cast<uint8_t>(width > 3 ? 3 : 0)})) {
    return swizzle(vector, expr->lanes, width, expr->style);
  }
  if (is_splat(vector)) return build_.splat(vector->args[0], width);
  const auto narrowed = [&](Expr* operand) {
    return operand->type.is_scalar() ? operand : swizzle(operand, expr->lanes, width, expr->style);
  };
  if (vector->op == Op::negate) return negated(narrowed(vector->args[0]));
  if (is_arithmetic(vector) && width < vector->type.width && narrowing_cost(vector) <= 2) {
    return binary(vector->op, narrowed(vector->args[0]), narrowed(vector->args[1]));
  }
  if (!has_parts(vector)) return fold_converted_swizzle(expr);
  if (has_effects(vector)) return nullptr;

  struct Run {
    Expr* part;
    Lanes lanes;
    int width;
  };
  std::vector<Run> runs;
  for (int i = 0; i < width; ++i) {
    int offset = expr->lanes[i];
    auto part = vector->args.begin();
    for (; offset >= (*part)->type.width; ++part) offset -= (*part)->type.width;
    if (runs.empty() || runs.back().part != *part) {
      const bool is_repeated = std::any_of(runs.begin(), runs.end(), [&](const Run& run) { return run.part == *part; });
      if (is_repeated && !is_cheap(*part)) return nullptr;
      runs.push_back({is_repeated ? build_.clone(*part) : *part, {}, 0});
    }
    runs.back().lanes[runs.back().width++] = static_cast<uint8_t>(offset);
  }
  std::vector<Expr*> parts(runs.size());
  std::transform(runs.begin(), runs.end(), parts.begin(),
                 [&](const Run& run) { return swizzle(run.part, run.lanes, run.width, expr->style); });
  return parts.size() == 1 ? parts[0] : simplified(build_.construct(expr->type, parts));
}

Expr* Simplifier::fold_cast(Expr* expr) {
  Expr* value = expr->args[0];
  if (value->type == expr->type) return value;
  if (value->type.base == expr->type.base) return nullptr;
  if (const auto numbers = numbers_of(value)) return from_numbers(build_, expr->type, *numbers);
  if (is_splat(value))
    return build_.splat(simplified(build_.with_base(value->args[0], expr->type.base)), expr->type.width);
  if (value->op != Op::construct || value->args.size() != 1) return nullptr;
  // The step between loses nothing.
  Expr* inner = value->args[0];
  const bool is_lossless = inner->type.base == Base::boolean || inner->is(Intrinsic::sign) ||
                           (inner->type.is_whole() && expr->type == inner->type);
  return is_lossless && value->type.base != Base::unsigned_integer ? build_.with_base(inner, expr->type.base) : nullptr;
}

Expr* Simplifier::fold_construct(Expr* expr) {
  if (expr->type.is_matrix() && expr->args.size() == 1) return fold_corner(expr->args[0], expr->type);
  if (!expr->type.is_scalar_or_vector()) return nullptr;
  if (expr->args.size() == 1) return fold_cast(expr);
  if (const auto number = uniform_number(expr)) return build_.constant(expr->type, *number);
  std::array<Expr*, 4> parts{};
  size_t count = 0;
  bool has_changed = false;
  const auto add = [&](Expr* part) {
    Expr* last = count > 0 ? parts[count - 1] : nullptr;
    if (last && last->op == Op::swizzle && part->op == Op::swizzle && is_same(last->args[0], part->args[0]) &&
        !has_effects(part)) {
      Lanes lanes = last->lanes;
      std::copy_n(part->lanes.begin(), part->type.width, lanes.begin() + last->type.width);
      parts[count - 1] = build_.swizzle(last->args[0], lanes, last->type.width + part->type.width, last->style);
      has_changed = true;
    } else {
      parts[count++] = part;
    }
  };
  for (Expr* part : expr->args) {
    has_changed |= has_parts(part);
    for (Expr* piece : has_parts(part) ? part->args : std::span(&part, 1)) add(piece);
  }
  const auto is_like_first = [&](const Expr* part) { return part->type.is_scalar() && is_same(part, parts[0]); };
  if (std::all_of(parts.begin(), parts.begin() + count, is_like_first) && !has_effects(parts[0]))
    return build_.splat(parts[0], expr->type.width);
  return has_changed ? simplified(build_.construct(expr->type, std::span(parts).first(count))) : nullptr;
}

Expr* Simplifier::fold_literals(Expr* expr) {
  if (!expr->type.is_scalar_or_vector() || expr->args.empty() || expr->args.size() > 3) return nullptr;
  const auto may_be_literal = [](const Expr* arg) { return arg->op == Op::constant || arg->op == Op::construct; };
  if (!may_be_literal(expr->args.front()) || !may_be_literal(expr->args.back())) return nullptr;
  std::array<Numbers, 3> operands{};
  for (size_t i = 0; i < expr->args.size(); ++i) {
    const auto numbers = numbers_of(expr->args[i]);
    if (!numbers) return nullptr;
    operands[i] = *numbers;
  }
  const Base base = expr->args[0]->type.base;
  Numbers results{};
  for (int i = 0; i < expr->type.width; ++i) {
    std::optional<double> result;
    if (is_binary(expr->op)) result = evaluate(expr->op, base, operands[0][i], operands[1][i]);
    if (expr->op == Op::negate) result = 0 - operands[0][i];
    if (expr->op == Op::logical_not) result = operands[0][i] == 0;
    if (expr->op == Op::intrinsic)
      result = evaluate_intrinsic(expr->intrinsic, operands[0][i], operands[1][i], operands[2][i]);
    if (!result || (expr->type.base == Base::real && expr->op != Op::negate && !is_short(*result))) return nullptr;
    results[i] = *result;
  }
  return from_numbers(build_, expr->type, results);
}

Expr* Simplifier::fold_arithmetic(Expr* expr) {
  const Op op = expr->op;
  Expr* left = expr->args[0];
  Expr* right = expr->args[1];
  if (expr->type.is_matrix()) return nullptr;
  const auto widened = [&](Expr* value) {
    return build_.splat(value, value->type.is_scalar() ? expr->type.width : value->type.width);
  };
  const double neutral = op == Op::add || op == Op::subtract ? 0 : 1;
  if (is_number(right, neutral)) return widened(left);
  if ((op == Op::add || op == Op::multiply) && is_number(left, neutral)) return widened(right);
  if (op == Op::subtract && is_number(left, 0)) return widened(negated(right));
  const bool is_zero = (neutral == 1 && is_number(left, 0) && (op == Op::multiply || !is_number(right, 0))) ||
                       (op == Op::multiply && is_number(right, 0));
  if (is_zero && !has_effects(expr)) return build_.zero(expr->type);
  if (op == Op::multiply && is_number(right, -1)) return widened(negated(left));
  if (neutral == 0 && right->op == Op::constant && right->number < 0 && right->type == float_type) {
    return binary(op == Op::add ? Op::subtract : Op::add, left, negated(right));
  }
  if (neutral == 0 && right->op == Op::negate)
    return binary(op == Op::add ? Op::subtract : Op::add, left, right->args[0]);
  if (op == Op::subtract && is_number(left, 1) && right->op == Op::subtract && is_number(right->args[0], 1))
    return widened(right->args[1]);
  if (is_splat(left) || is_splat(right)) {
    return widened(binary(op, is_splat(left) ? left->args[0] : left, is_splat(right) ? right->args[0] : right));
  }
  return lift_mirror(expr);
}

Expr* Simplifier::fold_logic(Expr* expr) {
  Expr* left = expr->args[0];
  Expr* right = expr->args[1];
  if (expr->op == Op::logical_and || expr->op == Op::logical_or) {
    const double neutral = expr->op == Op::logical_and ? 1 : 0;
    for (auto [fixed, other] : {std::pair(left, right), std::pair(right, left)}) {
      if (is_number(fixed, neutral)) return other;
      if (is_number(fixed, 1 - neutral) && !has_effects(other)) return fixed;
    }
    return nullptr;
  }
  if (left->type == bool_type && right->op == Op::constant) {
    return (right->number != 0) == (expr->op == Op::equal) ? left : simplified(build_.unary(Op::logical_not, left));
  }
  if (is_splat(left) && is_splat(right))
    return build_.splat(binary(expr->op, left->args[0], right->args[0]), expr->type.width);
  if (left->op == Op::construct && left->args[0]->type == expr->type &&
      left->args.size() == 1) {  // a bool made a number
    if (expr->op == Op::not_equal ? is_number(right, 0) : expr->op == Op::equal && is_number(right, 1))
      return left->args[0];
  }
  if (expr->op == Op::less && left->op == Op::subtract && left->type.base == Base::real &&
      is_number(right, 0)) {  // from clip()
    const auto whole = [&](Expr* side) { return side->type.is_scalar() ? build_.splat(side, left->type.width) : side; };
    return binary(Op::less, whole(left->args[0]), whole(left->args[1]));
  }
  return nullptr;
}

Expr* Simplifier::fold_intrinsic(Expr* expr) {
  if (expr->args.empty()) return nullptr;
  Expr* first = expr->args[0];
  switch (expr->intrinsic) {
    case Intrinsic::any:
    case Intrinsic::all: return first->type.is_scalar() ? first : is_splat(first) ? first->args[0] : nullptr;
    case Intrinsic::lerp:
      if (has_effects(expr)) return nullptr;
      return is_number(expr->args[2], 0) ? first : is_number(expr->args[2], 1) ? expr->args[1] : lift_mirror(expr);
    case Intrinsic::pow: return is_number(expr->args[1], 1) ? first : nullptr;
    case Intrinsic::saturate:
    case Intrinsic::abs: return first->is(expr->intrinsic) ? first : nullptr;
    case Intrinsic::normalize: {
      const auto numbers = numbers_of(first);
      double squares = 0;
      for (int i = 0; numbers && i < first->type.width; ++i) squares += (*numbers)[i] * (*numbers)[i];
      if (first->is(Intrinsic::normalize) || squares == 1) return first;
      Expr* normal = fold_normal_transform(expr);
      return normal ? normal : lift_mirror(expr);
    }
    case Intrinsic::dot:
      if ((is_number(first, 0) || is_number(expr->args[1], 0)) && !has_effects(expr)) return build_.real(0);
      return lift_mirror(expr);
    case Intrinsic::length:
      if (first->op == Op::negate) expr->args[0] = first->args[0];
      return lift_mirror(expr);

    case Intrinsic::distance:
    case Intrinsic::reflect:
    case Intrinsic::cross: return lift_mirror(expr);
    case Intrinsic::unpack_normal:  // of a texel whose alpha is 1
      if (first->type.width == 4 && has_parts(first) && first->args[0]->type.width == 3 && is_number(first->args[1], 1))
        expr->args[0] = first->args[0];
      return nullptr;
    case Intrinsic::transpose: return fold_transpose(first);
    case Intrinsic::read_color:
    case Intrinsic::write_color: return is_number(first, 0) || is_number(first, 1) ? first : nullptr;
    default: return inverse_conversion(expr->intrinsic) ? fold_conversion(expr) : nullptr;
  }
}

Expr* Simplifier::fold(Expr* expr) {
  switch (expr->op) {
    case Op::constant:
    case Op::variable:
    case Op::assign: return nullptr;
    case Op::call: {  // black and white are the same in both colour spaces
      const bool converts = calls_library(expr, "srgb_to_linear") || calls_library(expr, "linear_to_srgb");
      return converts && (is_number(expr->args[0], 0) || is_number(expr->args[0], 1)) ? expr->args[0] : nullptr;
    }
    case Op::swizzle: return fold_swizzle(expr);
    case Op::construct: return fold_construct(expr);
    case Op::product: return fold_product(expr);
    case Op::member:
      return expr->args[0]->op == Op::construct && !has_effects(expr) ? expr->args[0]->args[expr->field] : nullptr;
    case Op::index: {
      Expr* base = expr->args[0];
      if (expr->args[1]->op != Op::constant) return nullptr;
      if (base->type.is_vector()) return simplified(build_.index(base, expr->args[1]));
      const double last = (base->type.is_array() ? base->type.length : base->type.rows) - 1;
      const auto position = static_cast<int>(expr->args[1]->number = std::clamp(expr->args[1]->number, 0.0, last));
      if (has_parts(base) && !has_effects(base)) return base->args[position];
      return base->type.is_matrix() ? fold_row(base, position) : nullptr;
    }
    case Op::select: {
      const auto condition = expr->args[0]->type.is_scalar() ? evaluate(expr->args[0]) : uniform_number(expr->args[0]);
      if (condition) return expr->args[*condition != 0 ? 1 : 2];
      if (is_splat(expr->args[0])) expr->args[0] = expr->args[0]->args[0];
      return is_same(expr->args[1], expr->args[2]) && !has_effects(expr) ? expr->args[1] : lift_mirror(expr);
    }
    default: break;
  }
  if (Expr* folded = fold_literals(expr)) return folded;
  if (expr->op == Op::intrinsic) return fold_intrinsic(expr);
  if (is_arithmetic(expr)) return fold_arithmetic(expr);
  if (expr->op >= Op::less) return fold_logic(expr);
  if (is_binary(expr->op)) return nullptr;
  if (expr->args[0]->op == expr->op) return expr->args[0]->args[0];
  return expr->op == Op::negate ? lift_mirror(expr) : nullptr;
}

Expr* Simplifier::simplified(Expr* expr) {
  Expr* folded = fold(expr);
  return folded ? folded : expr;
}

}  // namespace shaderferry::lower

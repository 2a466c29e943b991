#include "lower/literals.h"

#include <algorithm>
#include <cmath>

namespace shaderferry::lower {

using namespace ir;

std::optional<Numbers> numbers_of(const Expr* expr) {
  if (expr->op == Op::constant) return Numbers{expr->number, expr->number, expr->number, expr->number};
  if (expr->op != Op::construct || !expr->type.is_vector() || expr->args[0]->type.base != expr->type.base) return {};
  if (expr->args.size() == 1) return numbers_of(expr->args[0]);
  Numbers numbers{};
  auto* next = numbers.begin();
  for (const Expr* part : expr->args) {
    const std::optional<Numbers> own = numbers_of(part);
    if (!own) return {};
    next = std::copy_n(own->begin(), part->type.width, next);
  }
  return numbers;
}

Expr* from_numbers(const Builder& build, Type type, const Numbers& numbers) {
  if (std::all_of(numbers.begin(), numbers.begin() + type.width, [&](double each) { return each == numbers[0]; })) {
    return build.constant(type, numbers[0]);
  }
  std::array<Expr*, 4> parts{};
  for (int i = 0; i < type.width; ++i) parts[i] = build.constant(type.scalar(), numbers[i]);
  return build.construct(type, std::span(parts).first(type.width));
}

bool survives_reprinting(double number) {
  return std::abs(number) >= 1e-7 || static_cast<float>(std::round(number * 1e14) / 1e14) == static_cast<float>(number);
}

}  // namespace shaderferry::lower

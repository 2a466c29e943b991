// Typing's conversions and constructors.
#include <fmt/format.h>

#include "hlsl/typing.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::hlsl {

using namespace ir;

namespace {

int part_count(Type type) {
  if (type.is_struct()) return static_cast<int>(type.record->fields.size());
  return type.is_array() ? type.length : type.is_matrix() ? type.rows : type.width;
}

Type part_type(Type type, int which) { return type.is_struct() ? type.record->fields[which].type : type.element(); }

}  // namespace

int64_t scalar_count(Type type) {
  if (type.is_array()) return type.length * scalar_count(type.element());
  if (!type.is_struct()) return type.components();
  int64_t count = 0;
  for (const Field& field : type.record->fields) count += scalar_count(field.type);
  return count;
}

std::optional<int> conversion_cost(Type from, Type to) {
  if (from == to) return 0;
  if (!from.is_numeric() || !to.is_numeric()) return std::nullopt;
  constexpr int promotion = 1, demotion = 2, spreading = 8, truncation = 64;
  const int base_cost = from.base == to.base ? 0 : from.base < to.base ? promotion : demotion;
  if (from.width == to.width && from.rows == to.rows) return base_cost;
  if (from.is_scalar()) return base_cost + spreading;
  if (to.is_scalar()) return base_cost + truncation + from.components();
  if (from.is_matrix() != to.is_matrix()) {
    return from.components() == to.components() ? std::optional(base_cost + spreading) : std::nullopt;
  }
  if (to.width > from.width || to.rows > from.rows) return std::nullopt;
  return base_cost + truncation + from.components() - to.components();
}

void Typing::hoist(Stmt* stmt) const {
  if (!hoisted) throw TypeError{"This expression is too involved for a value outside a function."};
  hoisted->push_back(stmt);
}

Expr* Typing::stable(Expr* value) const {
  constexpr int small = 12;
  if (is_cheap(value) && node_count(value) < small) return value;
  if (!hoisted) {
    if (node_count(value) > 100 * small)
      throw TypeError{"This expression is too involved for a value outside a function."};
    return value;
  }
  Variable* variable = temporary("value", value->type);
  hoist(declare(variable, value));
  return read(variable);
}

Expr* Typing::fill(Type type, Expr* scalar) const {
  if (type.is_scalar_or_vector()) return splat(with_base(clone(scalar), type.base), type.width);
  if (type.is_opaque() || type.is_void())
    throw TypeError{fmt::format("A {} cannot be made from a number.", to_string(type))};
  std::vector<Expr*> parts(part_count(type));
  for (int i = 0; i < part_count(type); ++i) parts[i] = fill(part_type(type, i), scalar);
  return construct(type, parts);
}

Expr* Typing::convert(Expr* value, Type type) const {
  const Type from = value->type;
  if (from == type) return value;
  if (from.is_struct() && type.is_struct() && scalar_count(from) == scalar_count(type)) return cast(value, type);
  if (!conversion_cost(from, type)) {
    throw TypeError{fmt::format("A {} cannot be converted to a {}.", to_string(from), to_string(type))};
  }
  if (from.is_scalar())
    return type.is_matrix() ? fill(type, stable(value)) : splat(with_base(value, type.base), type.width);
  if (from.is_matrix() && type.is_scalar()) return convert(index(value, integer(0)), type);
  if (from.is_matrix() != type.is_matrix()) return assemble(type, std::array{value});
  if (type.is_matrix()) return construct(type, {value});
  return with_base(resize(value, type.width), type.base);
}

Expr* Typing::cast(Expr* value, Type type) const {
  if (conversion_cost(value->type, type)) return convert(value, type);
  if (value->type.is_scalar()) return fill(type, stable(value));
  if (scalar_count(value->type) < scalar_count(type)) return convert(value, type);
  std::vector<Expr*> parts = {value};
  return take(type, parts);
}

Expr* Typing::take(Type type, std::vector<Expr*>& reversed_parts) const {
  const auto pop = [&] {
    if (reversed_parts.empty()) throw TypeError{fmt::format("There are too few values for a {}.", to_string(type))};
    Expr* part = reversed_parts.back();
    reversed_parts.pop_back();
    return part;
  };
  if (!reversed_parts.empty() && reversed_parts.back()->type == type) return pop();
  if (type.is_opaque() || type.is_void()) return convert(pop(), type);
  std::vector<Expr*> parts;
  if (!type.is_scalar_or_vector()) {
    for (int i = 0; i < part_count(type); ++i) parts.push_back(take(part_type(type, i), reversed_parts));
    return construct(type, parts);
  }
  for (int missing = type.width; missing > 0;) {
    Expr* part = pop();
    if (part->type.is_opaque() || part->type.is_void()) return convert(part, type);
    if (part->type.is_scalar_or_vector() && part->type.width <= missing) {
      missing -= part->type.width;
      parts.push_back(with_base(part, type.base));
      continue;
    }
    const Expr* whole = stable(part);
    for (int i = part_count(whole->type) - 1; i >= 0; --i) {
      reversed_parts.push_back(whole->type.is_struct() ? member(clone(whole), i) : index(clone(whole), integer(i)));
    }
  }
  return construct(type, parts);
}

Expr* Typing::assemble(Type type, std::span<Expr* const> parts) const {
  int64_t given = 0;
  for (const Expr* part : parts) given += scalar_count(part->type);
  if (given != scalar_count(type)) {
    if (parts.size() == 1) return cast(parts[0], type);
    throw TypeError{fmt::format("A {} needs {} values, not {}.", to_string(type), scalar_count(type), given)};
  }
  std::vector<Expr*> reversed_parts(parts.rbegin(), parts.rend());
  return take(type, reversed_parts);
}

}  // namespace shaderferry::hlsl

// Typing's operators, swizzles and calls.
#include <fmt/format.h>

#include <algorithm>

#include "hlsl/typing.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::hlsl {

using namespace ir;

namespace {

void require_number(const Expr* operand) {
  if (!operand->type.is_numeric())
    throw TypeError{fmt::format("A {} cannot be used as a number.", to_string(operand->type))};
}

/// A scalar takes the other's shape, and of two others the smaller wins.
Type common_type(Type a, Type b) {
  const Base base = std::max(a.base, b.base);
  if (a.is_scalar()) return b.with_base(base);
  if (b.is_scalar()) return a.with_base(base);
  if (a.is_matrix() != b.is_matrix()) return a.with_base(a.is_matrix() ? Base::real : base);
  return {base, std::min(a.width, b.width), std::min(a.rows, b.rows)};
}

/// Whether Godot can write to it, or with `as_argument` pass it to an `out` parameter.
bool is_writable(const Expr* target, bool as_argument = false) {
  if (as_argument && target->op == Op::index && target->args[0]->type.is_vector()) return false;
  const Variable* root = root_variable(target);
  return root && root->storage != Storage::constant && root->storage != Storage::computed;
}

}  // namespace

template <typename Operation>
Expr* Typing::by_rows(Type matrix, std::vector<Expr*> operands, Operation operation) const {
  for (Expr*& operand : operands) operand = stable(operand->type.is_scalar() ? operand : convert(operand, matrix));
  std::vector<Expr*> rows;
  for (int row = 0; row < matrix.rows; ++row) {
    std::vector<Expr*> parts = operands;
    for (Expr*& part : parts) part = index(clone(part), integer(row));
    rows.push_back(with_base(operation(parts), Base::real));
  }
  return construct(matrix, rows);
}

Expr* Typing::apply(Op op, Expr* operand) const {
  require_number(operand);
  if (operand->type.is_matrix()) return apply(Op::multiply, operand, real(-1));
  if (op == Op::logical_not) return unary(op, with_base(operand, Base::boolean));
  if (op == Op::bit_not && operand->type.base == Base::real) throw TypeError{"~ needs a whole number."};
  return unary(op, with_base(operand, std::max(operand->type.base, Base::integer)));
}

Expr* Typing::apply(Op op, Expr* left, Expr* right) const {
  require_number(left);
  require_number(right);
  Type type = common_type(left->type, right->type);
  const bool has_scalar = left->type.is_scalar() || right->type.is_scalar();
  if (type.is_matrix()) {
    const bool scales = has_scalar && (op == Op::multiply || (op == Op::divide && right->type.is_scalar()));
    if (!scales && (has_scalar || (op != Op::add && op != Op::subtract))) {
      return by_rows(type, {left, right}, [&](auto& rows) { return apply(op, rows[0], rows[1]); });
    }
  } else if (op == Op::logical_and || op == Op::logical_or) {
    type.base = Base::boolean;
  } else if (op == Op::shift_left || op == Op::shift_right) {
    type.base = std::max(left->type.base, Base::integer);
  } else if (op != Op::equal && op != Op::not_equal) {
    type.base = std::max(type.base, Base::integer);
  }
  if (op >= Op::shift_left && op <= Op::bit_xor && type.base == Base::real) {
    throw TypeError{fmt::format("{} needs whole numbers.", spelling(op))};
  }
  const auto operand = [&](Expr* value, bool may_stay_scalar) {
    return convert(value, may_stay_scalar && value->type.is_scalar() ? type.scalar() : type);
  };
  left = operand(left, op <= Op::divide);
  return binary(op, left, operand(right, op <= Op::shift_right && op != Op::remainder));
}

Expr* Typing::choose(Expr* condition, Expr* yes, Expr* no) const {
  require_number(condition);
  Type type = yes->type;
  if (yes->type.is_numeric() && no->type.is_numeric()) type = common_type(yes->type, no->type);
  if (condition->type.is_vector() && type.is_scalar_or_vector()) {
    type = common_type(type, condition->type.with_base(type.base));
    condition = convert(condition, type.with_base(Base::boolean));
  } else {
    condition = convert(condition, bool_type);
  }
  yes = convert(yes, type);
  return select(condition, yes, convert(no, type));
}

Expr* Typing::assign_to(Expr* target, Expr* value, Op compound) const {
  if (compound != Op::assign) {
    Expr* result = apply(compound, clone(target), value);
    const bool is_direct = result->op == compound && result->type == target->type && is_same(result->args[0], target);
    if (is_direct && is_writable(target) && compound != Op::remainder && !target->type.is_matrix()) {
      return assign(target, result->args[1], compound);
    }
    if (has_effects(target)) throw TypeError{"The left side of this assignment must not change anything itself."};
    return assign_to(target, result);
  }
  value = convert(value, target->type);
  if (is_writable(target)) return assign(target, value);
  const bool is_scattered =
      target->op == Op::construct && target->type.is_vector() && target->args.size() == target->type.width;
  if (!is_scattered) throw TypeError{"The left side of this assignment cannot be written to."};
  Variable* parts = temporary("elements", value->type);
  hoist(declare(parts, value));
  for (int i = 0; i < target->type.width; ++i) {
    hoist(module.make_stmt(StmtKind::evaluate, assign_to(target->args[i], lane(read(parts), i))));
  }
  return read(parts);
}

Expr* Typing::pick(Expr* value, std::string_view letters) const {
  const auto no_such_member = [&] {
    return TypeError{fmt::format("A {} has no member {}.", to_string(value->type), letters)};
  };
  if (value->type.is_matrix()) {
    const bool counts_from_zero = letters.starts_with("_m");
    const size_t step = counts_from_zero ? 4 : 3;
    if (letters.size() % step != 0 || letters.size() > 4 * step) throw no_such_member();
    if (letters.size() > step && !root_variable(value)) value = stable(value);
    std::vector<Expr*> elements;
    for (size_t end = step; end <= letters.size(); end += step) {
      const int row = letters[end - 2] - (counts_from_zero ? '0' : '1');
      const int column = letters[end - 1] - (counts_from_zero ? '0' : '1');
      if (row < 0 || row >= value->type.rows || column < 0 || column >= value->type.width) throw no_such_member();
      elements.push_back(lane(index(clone(value), integer(row)), column));
    }
    return construct(vector_type(static_cast<int>(elements.size())), elements);
  }
  if (!value->type.is_numeric() || letters.size() > 4) throw no_such_member();
  const bool is_color = std::string_view("rgba").find(letters[0]) != std::string_view::npos;
  Lanes lanes{};
  for (size_t i = 0; i < letters.size(); ++i) {
    const size_t lane = std::string_view(is_color ? "rgba" : "xyzw").find(letters[i]);
    if (lane >= value->type.width) throw no_such_member();
    lanes[i] = static_cast<uint8_t>(lane);
  }
  return swizzle(value, lanes, static_cast<int>(letters.size()), is_color ? Style::rgba : Style::plain);
}

Expr* Typing::mul(Expr* left, Expr* right) const {
  require_number(left);
  require_number(right);
  const Type a = left->type;
  const Type b = right->type;
  if (a.is_scalar() || b.is_scalar()) return apply(Op::multiply, left, right);
  if (a.is_vector() && b.is_vector()) return call_intrinsic(Intrinsic::dot, {left, right});
  // Against a shorter vector the matrix is cut, which is the same as giving the vector zeros.
  if (b.is_vector() && b.width < a.width) return mul(left, resize(with_base(right, Base::real), a.width));
  if (a.is_vector() && a.width < b.rows) return mul(resize(with_base(left, Base::real), b.rows), right);
  const int inner = std::min(a.width, b.is_matrix() ? b.rows : b.width);
  left = convert(left, a.is_matrix() ? matrix_type(a.rows, inner) : vector_type(inner));
  return binary(Op::product, left, convert(right, b.is_matrix() ? matrix_type(inner, b.width) : vector_type(inner)));
}

Expr* Typing::call_intrinsic(Intrinsic which, std::vector<Expr*> args) const {
  const std::string_view parameters = info(which).signature.substr(1);
  if (args.empty() && inverse_conversion(which)) return intrinsic(which, args);
  if (args.size() != parameters.size()) {
    throw TypeError{
        fmt::format("{} takes {} arguments, not {}.", info(which).hlsl_name, parameters.size(), args.size())};
  }
  constexpr std::string_view generic = "FNIUB";
  Type shared = bool_type;
  for (size_t i = 0; i < args.size(); ++i) {
    if (parameters[i] != '*') require_number(args[i]);
    if (generic.find(parameters[i]) != std::string_view::npos) shared = common_type(shared, args[i]->type);
    if (parameters[i] == 'M' && !args[i]->type.is_matrix())
      throw TypeError{fmt::format("{} needs a matrix.", info(which).hlsl_name)};
  }
  if (shared.is_matrix()) {
    if (parameters == "B") {  // any and all
      Expr* rows = by_rows(shared, args, [&](auto& row) { return splat(call_intrinsic(which, row), shared.width); });
      for (Expr*& row : rows->args) row = lane(row, 0);
      return call_intrinsic(which, {construct(vector_type(shared.rows), rows->args)});
    }
    return by_rows(shared, args, [&](auto& rows) { return call_intrinsic(which, rows); });
  }
  for (size_t i = 0; i < args.size(); ++i) {
    const std::array bases = {Base::real, std::max(shared.base, Base::integer), Base::integer, Base::unsigned_integer,
                              Base::boolean};
    if (const size_t kind = generic.find(parameters[i]); kind != std::string_view::npos) {
      args[i] = convert(args[i], shared.with_base(bases[kind]));
    } else if (parameters[i] != '*' && parameters[i] != 'M') {
      args[i] = convert(args[i], parameters[i] == 'f' ? float_type : vector_type(parameters[i] - '0'));
    }
  }
  Expr* result = intrinsic(which, args);
  const bool is_whole = which == Intrinsic::sign || (which == Intrinsic::dot && shared.is_whole());
  return is_whole ? with_base(result, Base::integer) : result;
}

Expr* Typing::call_function(Function* function, std::vector<Expr*> args) const {
  std::vector<std::pair<Expr*, Variable*>> copies_back;
  for (size_t i = 0; i < function->parameters.size(); ++i) {
    const Variable* parameter = function->parameters[i];
    if (i == args.size()) args.push_back(clone(parameter->value));
    if (parameter->direction == Direction::in) {
      args[i] = convert(args[i], parameter->type);
    } else if (args[i]->type != parameter->type || !is_writable(args[i], true)) {
      Variable* stand_in = temporary(parameter->name, parameter->type);
      hoist(declare(stand_in,
                    parameter->direction == Direction::inout ? convert(clone(args[i]), parameter->type) : nullptr));
      if (is_writable(args[i])) copies_back.emplace_back(args[i], stand_in);
      args[i] = read(stand_in);
    }
  }
  Expr* result = call(function, args);
  if (copies_back.empty()) return result;
  Variable* kept = result->type.is_void() ? nullptr : temporary("result", result->type);
  hoist(kept ? declare(kept, result) : module.make_stmt(StmtKind::evaluate, result));
  for (auto [target, stand_in] : copies_back) {
    // An argument wider than its parameter keeps its other components.
    if (target->type.is_vector() && stand_in->type.is_vector() && target->type.width > stand_in->type.width) {
      target = resize(target, stand_in->type.width);
    }
    hoist(store(target, convert(read(stand_in), target->type)));
  }
  return kept ? read(kept) : integer(0);
}

}  // namespace shaderferry::hlsl

// The simplifier's rules for the conversions between the engines. Unity's matrices arrive as products of Godot's with
// conversions on either side. These rules apply such a product to a vector factor by factor, and move each mirror
// outwards until it meets another:
//
//   mul(mul(F, mul(MODEL, F)), F(VERTEX))   ->   F(mul(MODEL, VERTEX))
//   dot(F(a), normalize(F(b) - F(c)))       ->   dot(a, normalize(b - c))
#include <algorithm>

#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/literals.h"
#include "lower/simplifier.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

bool is_conversion_matrix(const Expr* expr) { return expr->op == Op::intrinsic && expr->args.empty(); }

/// Of a Godot matrix as the library hands it out, perhaps cut to 3 by 3, the built-in's name.
std::string_view builtin_matrix(const Expr* expr) {
  if (!expr->is(Intrinsic::transpose)) return {};
  expr = expr->args[0];
  if (expr->op == Op::construct && expr->args.size() == 1) expr = expr->args[0];
  return expr->reads(Storage::builtin) ? expr->variable->name : "";
}

bool are_inverses(const Expr* a, const Expr* b) {
  if (is_conversion_matrix(a) && is_conversion_matrix(b)) return inverse_conversion(a->intrinsic) == b->intrinsic;
  const auto undoes = [](std::string_view x, std::string_view y) { return x.starts_with("INV_") && x.substr(4) == y; };
  return undoes(builtin_matrix(a), builtin_matrix(b)) || undoes(builtin_matrix(b), builtin_matrix(a));
}

/// Whether its last row is (0, 0, 0, 1).
bool is_affine(const Expr* matrix) {
  if (matrix->op == Op::product) return is_affine(matrix->args[0]) && is_affine(matrix->args[1]);
  if (is_conversion_matrix(matrix)) return true;
  if (!matrix->is(Intrinsic::transpose)) return false;
  const Expr* columns = matrix->args[0]->is(Intrinsic::inverse) ? matrix->args[0]->args[0] : matrix->args[0];
  return columns->reads(Storage::builtin) && columns->variable->name.find("PROJECTION") == std::string_view::npos;
}

/// For a literal vector with one component that is not zero, which one.
std::optional<int> only_axis(const Expr* vector) {
  const auto numbers = numbers_of(vector);
  if (!numbers) return std::nullopt;
  const auto* end = numbers->begin() + vector->type.width;
  const auto is_set = [](double number) { return number != 0; };
  if (std::count_if(numbers->begin(), end, is_set) != 1) return std::nullopt;
  return static_cast<int>(std::find_if(numbers->begin(), end, is_set) - numbers->begin());
}

}  // namespace

Expr* Simplifier::fold_conversion(Expr* expr) {
  Expr* value = expr->args[0];
  const int axis = build_.module.mirrored_axis;
  if (value->op == Op::intrinsic && inverse_conversion(expr->intrinsic) == value->intrinsic) return value->args[0];
  if (expr->is(Intrinsic::mirror) && axis < 0) return value;
  if (auto numbers = numbers_of(value); numbers && (expr->is(Intrinsic::mirror) || expr->is(Intrinsic::flip_v))) {
    double& changed = (*numbers)[expr->is(Intrinsic::mirror) ? axis : 1];
    changed = (expr->is(Intrinsic::mirror) ? 0 : 1) - changed;
    return from_numbers(build_, expr->type, *numbers);
  }
  const bool leaves_w =
      expr->is(Intrinsic::mirror) || expr->is(Intrinsic::from_pixels) || expr->is(Intrinsic::to_pixels);
  if (leaves_w && value->op == Op::construct && value->type.width == 4 && value->args[0]->type.width == 3) {
    return build_.construct(expr->type, {applied(expr->intrinsic, value->args[0]), value->args[1]});
  }
  return nullptr;
}

Expr* Simplifier::fold_converted_swizzle(Expr* expr) {
  Expr* converted = expr->args[0];
  const int width = expr->type.width;
  if (converted->op == Op::index && width == 1 && converted->args[0]->is(Intrinsic::transpose)) {
    return simplified(build_.index(row(converted->args[0]->args[0], expr->lanes[0]), converted->args[1]));
  }
  if (converted->op != Op::intrinsic || converted->args.size() != 1) return nullptr;
  Expr* value = converted->args[0];
  const auto picks = [&](int which) {
    return std::find(expr->lanes.begin(), expr->lanes.begin() + width, which) != expr->lanes.begin() + width;
  };
  const auto unconverted = [&] { return swizzle(value, expr->lanes, width, expr->style); };
  const bool is_xyz = width == 3 && expr->lanes == Lanes{0, 1, 2, 0};
  switch (converted->intrinsic) {
    case Intrinsic::mirror:
      if (!picks(build_.module.mirrored_axis)) return unconverted();
      return width == 1 ? negated(unconverted()) : is_xyz ? applied(Intrinsic::mirror, unconverted()) : nullptr;
    case Intrinsic::flip_v:
      return !picks(1) ? unconverted() : width == 1 ? binary(Op::subtract, build_.real(1), unconverted()) : nullptr;
    case Intrinsic::unity_clip: return picks(1) || picks(2) ? nullptr : unconverted();
    case Intrinsic::from_pixels: return is_xyz ? applied(Intrinsic::from_pixels, unconverted()) : nullptr;
    case Intrinsic::read_color: return picks(0) || picks(1) || picks(2) ? nullptr : unconverted();
    default: return nullptr;
  }
}

/// For an operation that a reflection passes through, with every vector operand mirrored.
Expr* Simplifier::lift_mirror(Expr* expr) {
  const bool is_scaling = expr->op == Op::multiply || expr->op == Op::divide;
  int mirrored = 0;
  for (size_t i = 0; i < expr->args.size(); ++i) {
    const Expr* arg = expr->args[i];
    const bool is_weight = (expr->is(Intrinsic::lerp) && i == 2) || (expr->op == Op::select && i == 0);
    if (is_weight && arg->is(Intrinsic::mirror)) return nullptr;
    if (!is_weight && !arg->is(Intrinsic::mirror) && !(is_scaling && arg->type.is_scalar())) return nullptr;
    mirrored += arg->is(Intrinsic::mirror);
  }
  if (mirrored == 0) return nullptr;
  for (Expr*& arg : expr->args) arg = arg->is(Intrinsic::mirror) ? arg->args[0] : arg;
  Expr* plain = simplified(expr);
  if (expr->type.is_scalar() || (is_scaling && mirrored == 2)) return plain;
  return applied(Intrinsic::mirror, expr->is(Intrinsic::cross) ? negated(plain) : plain);
}

/// Under normalize(), Godot's MODEL_NORMAL_MATRIX saves inverting MODEL_MATRIX. It differs from that by a scale.
Expr* Simplifier::fold_normal_transform(Expr* expr) {
  const Expr* product = expr->args[0];
  if (product->op != Op::product || !product->args[1]->is(Intrinsic::transpose) || product->type.width != 3)
    return nullptr;
  const Expr* inverse = product->args[1]->args[0];
  if (!inverse->is(Intrinsic::inverse) || inverse->args[0]->op != Op::construct) return nullptr;
  const Expr* model = inverse->args[0]->args[0];
  const auto& builtins = build_.module.builtins;
  const auto found = std::find_if(builtins.begin(), builtins.end(),
                                  [](const Variable* each) { return each->name == "MODEL_NORMAL_MATRIX"; });
  if (!model->is_builtin("MODEL_MATRIX") || found == builtins.end()) return nullptr;
  expr->args[0] =
      build_.binary(Op::product, build_.intrinsic(Intrinsic::transpose, {build_.read(*found)}), product->args[0]);
  return expr;
}

Expr* Simplifier::fold_product(Expr* expr) {
  Expr* left = expr->args[0];
  Expr* right = expr->args[1];
  const auto times = [&](Expr* a, Expr* b) { return binary(Op::product, a, b); };
  if (left->type.is_vector()) {
    if (right->op == Op::product) return times(times(left, right->args[0]), right->args[1]);
    if (right->is(Intrinsic::mirror)) return applied(Intrinsic::mirror, left);
    const auto axis = only_axis(left);
    return axis ? binary(Op::multiply, row(right, *axis), lane(left, *axis)) : nullptr;
  }
  if (left->op == Op::product) return times(left->args[0], times(left->args[1], right));
  if (right->op == Op::product && right->args[0]->type.is_matrix() && are_inverses(left, right->args[0]))
    return right->args[1];
  if (right->type.is_matrix()) return nullptr;
  if (is_conversion_matrix(left)) return applied(left->intrinsic, right);
  const auto axis = left->is(Intrinsic::transpose) ? only_axis(right) : std::nullopt;
  return axis ? binary(Op::multiply, row(left->args[0], *axis), lane(right, *axis)) : nullptr;
}

Expr* Simplifier::fold_row(Expr* matrix, int which) {
  if (matrix->op == Op::product) return binary(Op::product, row(matrix->args[0], which), matrix->args[1]);
  if (matrix->op == Op::construct && matrix->args.size() == 1)
    return simplified(build_.resize(row(matrix->args[0], which), matrix->type.width));
  const bool is_mirror = matrix->is(Intrinsic::mirror);
  if (!is_mirror && !(matrix->is(Intrinsic::unity_clip) && which != 2)) return nullptr;
  Numbers numbers{};
  numbers[which] = which == (is_mirror ? build_.module.mirrored_axis : 1) ? -1 : 1;
  return from_numbers(build_, matrix->type.element(), numbers);
}

Expr* Simplifier::fold_corner(Expr* matrix, Type type) {
  if (matrix->type == type) return matrix;
  const auto corner = [&](Expr* whole) { return simplified(build_.construct(type, {whole})); };
  if (matrix->op == Op::construct && matrix->args.size() == 1) return corner(matrix->args[0]);
  // Godot's own constant folding fails on `mat3(mat4(literals))`.
  if (matrix->op == Op::construct && is_literal(matrix) && type.rows <= matrix->type.rows &&
      type.width <= matrix->type.width) {
    std::vector<Expr*> rows(type.rows);
    for (size_t i = 0; i < rows.size(); ++i) rows[i] = simplified(build_.resize(matrix->args[i], type.width));
    return build_.construct(type, rows);
  }
  if (type != matrix_type(3, 3) || matrix->type != matrix_type(4, 4)) return nullptr;
  if (matrix->is(Intrinsic::mirror) || matrix->is(Intrinsic::from_pixels) || matrix->is(Intrinsic::to_pixels)) {
    return build_.with_args(matrix, type, {});
  }
  if (matrix->is(Intrinsic::transpose)) return applied(Intrinsic::transpose, corner(matrix->args[0]));
  // Only the library inverts, and only Godot's affine matrices.
  if (matrix->is(Intrinsic::inverse)) return applied(Intrinsic::inverse, corner(matrix->args[0]));
  if (matrix->op != Op::product) return nullptr;
  const auto is_transposed_affine = [&](Expr* side) {
    return is_affine(build_.intrinsic(Intrinsic::transpose, {side}));
  };
  if (!is_affine(matrix->args[1]) && !matrix->args[0]->is(Intrinsic::mirror) && !is_transposed_affine(matrix->args[0]))
    return nullptr;
  return binary(Op::product, corner(matrix->args[0]), corner(matrix->args[1]));
}

Expr* Simplifier::fold_transpose(Expr* matrix) {
  if (matrix->is(Intrinsic::transpose)) return matrix->args[0];
  if (matrix->is(Intrinsic::mirror)) return matrix;
  if (matrix->op != Op::product || !contains(matrix, is_conversion_matrix)) return nullptr;
  return binary(Op::product, applied(Intrinsic::transpose, matrix->args[1]),
                applied(Intrinsic::transpose, matrix->args[0]));
}

}  // namespace shaderferry::lower

#include "visual/native_nodes.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "ir/builder.h"
#include "ir/questions.h"
#include "port/godot_text.h"

namespace shaderferry::visual {
namespace {

using ir::Expr;
using ir::Intrinsic;
using ir::Op;
using ir::Type;

constexpr int absent = -1;

/// The values of Godot's enums in the node for floats and in the node for vectors.
struct Choice {
  int scalar;
  int vector;
};

constexpr std::pair<Intrinsic, Choice> functions[] = {
    {Intrinsic::sin, {0, 26}},           {Intrinsic::cos, {1, 12}},    {Intrinsic::tan, {2, 29}},
    {Intrinsic::asin, {3, 7}},           {Intrinsic::acos, {4, 5}},    {Intrinsic::atan, {5, 9}},
    {Intrinsic::sinh, {6, 27}},          {Intrinsic::cosh, {7, 13}},   {Intrinsic::tanh, {8, 30}},
    {Intrinsic::log, {9, 20}},           {Intrinsic::exp, {10, 15}},   {Intrinsic::sqrt, {11, 28}},
    {Intrinsic::abs, {12, 4}},           {Intrinsic::sign, {13, 25}},  {Intrinsic::floor, {14, 17}},
    {Intrinsic::ceil, {16, 11}},         {Intrinsic::frac, {17, 18}},  {Intrinsic::degrees, {23, 14}},
    {Intrinsic::exp2, {24, 16}},         {Intrinsic::rsqrt, {25, 19}}, {Intrinsic::log2, {26, 21}},
    {Intrinsic::radians, {27, 22}},      {Intrinsic::round, {29, 24}}, {Intrinsic::trunc, {30, 31}},
    {Intrinsic::normalize, {absent, 0}},
};
constexpr Choice saturate_function = {18, 1};
constexpr Choice negate_function = {19, 2};
constexpr Choice one_minus_function = {31, 32};

constexpr std::pair<Intrinsic, Choice> operators[] = {
    {Intrinsic::pow, {5, 5}},   {Intrinsic::max, {6, 6}},        {Intrinsic::min, {7, 7}},
    {Intrinsic::atan2, {8, 9}}, {Intrinsic::cross, {absent, 8}}, {Intrinsic::reflect, {absent, 10}},
};

constexpr Intrinsic risky_intrinsics[] = {
    Intrinsic::asin, Intrinsic::acos, Intrinsic::atan2, Intrinsic::log,       Intrinsic::log2,
    Intrinsic::sqrt, Intrinsic::pow,  Intrinsic::rsqrt, Intrinsic::normalize, Intrinsic::smoothstep};

bool is_real(Type type) { return type.is_scalar_or_vector() && type.base == ir::Base::real; }

NativeNode with_inputs(NativeNode node, Type type, std::span<Expr* const> values) {
  for (Expr* value : values) node.inputs.push_back({value, type, static_cast<int>(node.inputs.size())});
  return node;
}

std::pair<std::string, std::string> op_type(int value) { return {"op_type", std::to_string(value)}; }

std::optional<NativeNode> chosen(std::string_view scalar_node, std::string_view vector_node, const std::string& field,
                                 Choice choice, Type type, std::span<Expr* const> values) {
  if (type.is_vector())
    return with_inputs({vector_node, {op_type(type.width - 2), {field, std::to_string(choice.vector)}}}, type, values);
  if (choice.scalar == absent) return std::nullopt;
  return with_inputs({scalar_node, {{field, std::to_string(choice.scalar)}}}, type, values);
}

std::optional<NativeNode> function_node(Choice choice, Expr* value) {
  return chosen("FloatFunc", "VectorFunc", "function", choice, value->type, {&value, 1});
}

std::optional<NativeNode> operator_node(Choice choice, Type type, std::span<Expr* const> values) {
  return chosen("FloatOp", "VectorOp", "operator", choice, type, values);
}

NativeNode multiply_add(Type type, Expr* value, Expr* factor, Expr* offset) {
  return with_inputs({"MultiplyAdd", {op_type(type.width - 1)}}, type, std::array{value, factor, offset});
}

/// Mix, Step and SmoothStep have, for each width, a form in which some ports are scalars.
NativeNode partly_scalar(std::string_view name, const Expr* expr) {
  const bool has_scalars =
      std::any_of(expr->args.begin(), expr->args.end(), [&](const Expr* arg) { return arg->type != expr->type; });
  NativeNode node{name, {op_type(expr->type.is_scalar() ? 0 : 2 * expr->type.width - (has_scalars ? 2 : 3))}};
  for (Expr* arg : expr->args) node.inputs.push_back({arg, arg->type, static_cast<int>(node.inputs.size())});
  return node;
}

std::optional<NativeNode> arithmetic_node(Expr* expr) {
  if (expr->op == Op::negate) return function_node(negate_function, expr->args[0]);
  if (expr->op < Op::add || expr->op > Op::divide) return std::nullopt;
  Expr* left = expr->args[0];
  Expr* right = expr->args[1];
  if (expr->op == Op::subtract && ir::uniform_number(left) == 1 && right->type == expr->type)
    return function_node(one_minus_function, right);
  if (expr->op == Op::add && left->op == Op::multiply && is_real(left->args[0]->type) && is_real(left->args[1]->type)) {
    return multiply_add(expr->type, left->args[0], left->args[1], right);
  }
  const int index = static_cast<int>(expr->op) - static_cast<int>(Op::add);
  return operator_node({index, index}, expr->type, expr->args);
}

std::optional<NativeNode> intrinsic_node(Expr* expr) {
  for (const auto& [intrinsic, choice] : functions) {
    if (expr->is(intrinsic)) return function_node(choice, expr->args[0]);
  }
  for (const auto& [intrinsic, choice] : operators) {
    if (expr->is(intrinsic)) return operator_node(choice, expr->type, expr->args);
  }
  const Type operand = expr->args[0]->type;
  const auto derivative = [&](int function) {
    return with_inputs({"DerivativeFunc", {op_type(operand.width - 1), {"function", std::to_string(function)}}},
                       operand, expr->args);
  };
  switch (expr->intrinsic) {
    case Intrinsic::lerp: return partly_scalar("Mix", expr);
    case Intrinsic::step: return partly_scalar("Step", expr);
    case Intrinsic::smoothstep: return partly_scalar("SmoothStep", expr);
    case Intrinsic::fwidth: return derivative(0);
    case Intrinsic::ddx: return derivative(1);
    case Intrinsic::ddy_down: return derivative(2);
    case Intrinsic::length: return with_inputs({"VectorLen", {op_type(operand.width - 2)}}, operand, expr->args);
    case Intrinsic::distance: return with_inputs({"VectorDistance", {op_type(operand.width - 2)}}, operand, expr->args);
    case Intrinsic::dot:
      if (operand.width == 4) return std::nullopt;
      return with_inputs({"DotProduct"}, ir::vector_type(3), expr->args);
    case Intrinsic::clamp:
      if (ir::uniform_number(expr->args[1]) == 0 && ir::uniform_number(expr->args[2]) == 1)
        return function_node(saturate_function, expr->args[0]);
      return with_inputs({"Clamp", {op_type(operand.is_scalar() ? 0 : operand.width + 1)}}, operand, expr->args);
    default: return std::nullopt;
  }
}

std::optional<NativeNode> call_node(ir::Module& module, Expr* expr) {
  const ir::Builder build(module);
  const std::string_view name = expr->function->name;
  const auto numbers = [&](std::array<double, 4> values) {
    std::vector<Expr*> parts(expr->type.width);
    for (size_t i = 0; i < parts.size(); ++i) parts[i] = build.real(values[i]);
    return build.construct(expr->type, parts);
  };
  if (is_flip(expr)) {
    if (name == "flip_v") return multiply_add(expr->type, expr->args[0], numbers({1, -1, 1, 1}), numbers({0, 1, 0, 0}));
    const double x = name == "flip_x" ? -1 : 1;
    return operator_node({2, 2}, expr->type, std::array{expr->args[0], numbers({x, 1, -x, 1})});
  }
  if (name != "remap" || !module.files[expr->function->location.file].is_ours || expr->args.size() != 3)
    return std::nullopt;
  NativeNode node = with_inputs({"Remap", {op_type(expr->type.is_scalar() ? 0 : 2 * expr->type.width - 2)}}, expr->type,
                                expr->args.first(1));
  for (int i = 0; i < 4; ++i)
    node.inputs.push_back({build.lane(build.clone(expr->args[1 + i / 2]), i % 2), ir::float_type, i + 1});
  return node;
}

std::optional<NativeNode> node_for(ir::Module& module, Expr* expr) {
  if ((expr->is(Intrinsic::texture) || expr->is(Intrinsic::texture_lod)) &&
      expr->args[0]->type.shape == ir::TextureShape::flat) {
    constexpr const char* sampler_port = "5";
    NativeNode node{"Texture",
                    {{"source", sampler_port}},
                    {{expr->args[1], ir::vector_type(2), 0}, {expr->args[0], expr->args[0]->type, 2}}};
    if (expr->is(Intrinsic::texture_lod)) node.inputs.push_back({expr->args[2], ir::float_type, 1});
    return expr->args.size() == node.inputs.size() ? std::optional(node) : std::nullopt;
  }
  if (expr->op == Op::select && is_real(expr->type)) {
    NativeNode node =
        with_inputs({"Switch", {op_type(expr->type.is_scalar() ? 0 : expr->type.width + 1)}}, expr->type, expr->args);
    node.inputs[0].type = ir::bool_type;
    return node;
  }
  if (expr->args.empty() ||
      !std::all_of(expr->args.begin(), expr->args.end(), [](const Expr* arg) { return is_real(arg->type); }))
    return std::nullopt;
  // Godot's test for equality has a tolerance, so it is left to an Expression.
  if (expr->op >= Op::less && expr->op <= Op::greater_equal) {
    constexpr std::array comparisons = {"4", "5", "2", "3"};
    return with_inputs(
        {"Compare", {{"function", comparisons[static_cast<int>(expr->op) - static_cast<int>(Op::less)]}}},
        ir::float_type, expr->args);
  }
  if (!is_real(expr->type)) return std::nullopt;
  if (expr->op == Op::call) return call_node(module, expr);
  return expr->op == Op::intrinsic ? intrinsic_node(expr) : arithmetic_node(expr);
}

bool add_components(const Expr* expr, std::vector<float>& components) {
  if (expr->reads(ir::Storage::constant)) {
    return expr->type.is_scalar_or_vector() && add_components(expr->variable->value, components);
  }
  if (expr->op == Op::constant) {
    components.push_back(static_cast<float>(expr->number));
    return true;
  }
  if (expr->op == Op::swizzle || expr->op == Op::construct) {
    std::vector<float> parts;
    if (!std::all_of(expr->args.begin(), expr->args.end(), [&](const Expr* arg) { return add_components(arg, parts); }))
      return false;
    for (int i = 0; i < expr->type.width; ++i)
      components.push_back(parts[expr->op == Op::swizzle ? expr->lanes[i] : i % parts.size()]);
    return true;
  }
  return false;
}

}  // namespace

std::optional<NativeNode> find_native_node(ir::Module& module, Expr* expr) {
  std::optional<NativeNode> node = node_for(module, expr);
  if (!node) return node;
  const bool divides = node->type == "Remap" || (expr->op == Op::divide && !ir::is_literal(expr->args[1]));
  node->is_risky = divides || std::any_of(std::begin(risky_intrinsics), std::end(risky_intrinsics),
                                          [&](Intrinsic each) { return expr->is(each); });
  return node;
}

bool is_flip(const Expr* expr) {
  if (expr->op != Op::call || !expr->function->is_library || !expr->type.is_vector()) return false;
  const std::string_view name = expr->function->name;
  return name == "flip_v" || name == "flip_x" || name == "flip_z";
}

std::optional<std::string> typed_in_text(const Expr* literal, Type type) {
  constexpr double decimals = 1e5;
  constexpr double tolerance = 1e-4;
  std::vector<float> components;
  if (!literal->type.is_scalar_or_vector() || !add_components(literal, components)) return std::nullopt;
  if (type.base == ir::Base::boolean) return components[0] != 0 ? "true" : "false";
  if (type.is_whole()) return std::to_string(std::lround(components[0]));
  components.resize(type.width, components.size() == 1 ? components[0] : 0);
  float largest = 0;
  for (const float each : components) largest = std::max(largest, std::abs(each));
  for (const float each : components) {
    const double stored = std::round(each * decimals) / decimals;
    if (largest > 1e9F || (stored == 0) != (each == 0) || std::abs(stored - each) > tolerance * largest)
      return std::nullopt;
  }
  if (type.is_scalar()) return float_text(components[0]);
  return constructor_literal(std::array{"Vector2", "Vector3", "Quaternion"}[type.width - 2], components);
}

}  // namespace shaderferry::visual

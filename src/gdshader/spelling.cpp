#include "gdshader/spelling.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "base/text.h"

namespace shaderferry::gdshader {

using namespace ir;

namespace {

constexpr int assignment_level = 0;
constexpr int select_level = 1;
constexpr int unary_level = 12;
constexpr int postfix_level = 13;

int level_of(const Expr* expr) {
  if (is_binary(expr->op)) return select_level + precedence(expr->op);
  if (expr->op == Op::assign) return expr->style == Style::plain ? assignment_level : unary_level;
  if (expr->op == Op::select) return select_level;
  return expr->op >= Op::negate || (expr->op == Op::constant && expr->number < 0) ? unary_level : postfix_level;
}

void append_at(std::string& text, const Expr* expr, int level) {
  const bool needs_parentheses = level_of(expr) < level;
  if (needs_parentheses) text += '(';
  append_expression(text, expr);
  if (needs_parentheses) text += ')';
}

void append_call(std::string& text, std::string_view name, const Expr* expr) {
  text.append(name) += '(';
  for (size_t i = 0; i < expr->args.size(); ++i) {
    if (i > 0) text += ", ";
    append_at(text, expr->args[i], select_level);
  }
  text += ')';
}

void append_constant(std::string& text, const Expr* expr) {
  const auto single = static_cast<float>(expr->number);
  if (expr->type.base == Base::real &&
      (single == std::numbers::pi_v<float> || single == 2 * std::numbers::pi_v<float>)) {
    text += single < 4 ? "PI" : "TAU";
  } else if (expr->style == Style::hexadecimal && expr->type.is_whole() && expr->number >= 0) {
    text += fmt::format("0x{:X}{}", static_cast<uint32_t>(expr->number), expr->type == uint_type ? "u" : "");
  } else {
    text += number_text(expr->type.base, expr->number);
  }
}

void append_assignment(std::string& text, const Expr* expr) {
  const std::string_view step = expr->compound == Op::add ? "++" : "--";
  if (expr->style == Style::prefix) text += step;
  append_at(text, expr->args[0], postfix_level);
  if (expr->style == Style::postfix) text += step;
  if (expr->style != Style::plain) return;
  text.append(" ").append(expr->compound == Op::assign ? "" : spelling(expr->compound)).append("= ");
  append_at(text, expr->args[1], assignment_level);
}

void append_binary(std::string& text, const Expr* expr) {
  // Few readers know how the bitwise and logical operators rank among themselves.
  const auto level_for = [&](const Expr* side, int level) {
    const bool is_bitwise = expr->op >= Op::shift_left && expr->op <= Op::bit_xor;
    const bool is_unclear =
        side->op != expr->op && (is_bitwise || (expr->op == Op::logical_or && side->op == Op::logical_and));
    return is_unclear ? unary_level : level;
  };
  append_at(text, expr->args[0], level_for(expr->args[0], level_of(expr)));
  text.append(" ").append(spelling(expr->op)) += ' ';
  append_at(text, expr->args[1], level_for(expr->args[1], level_of(expr) + 1));
}

}  // namespace

std::string type_text(Type type) {
  if (type.is_array()) return fmt::format("{}[{}]", type_text(type.element()), type.length);
  if (type.is_struct()) return std::string(type.record->name);
  if (type.is_opaque())
    return std::array{"sampler2D", "sampler2DArray", "sampler3D", "samplerCube"}[static_cast<size_t>(type.shape)];
  const auto base = static_cast<size_t>(type.base);
  if (type.width == 1) return std::array{"void", "bool", "int", "uint", "float"}[base];
  return std::string(type.is_matrix() ? "mat" : std::array{"", "bvec", "ivec", "uvec", "vec"}[base]) +
         static_cast<char>('0' + type.width);
}

std::string declaration_text(Type type, std::string_view name) {
  std::string text = type_text(type.with_length(0)).append(" ").append(name);
  return type.is_array() ? fmt::format("{}[{}]", text, type.length) : text;
}

std::string number_text(Base base, double number) {
  if (base == Base::boolean) return number != 0 ? "true" : "false";
  if (base == Base::real)
    return float_text(std::isfinite(number) ? static_cast<float>(number)
                                            : std::copysign(3.4e38F, static_cast<float>(number)));
  const auto whole =
      static_cast<int64_t>(std::fmax(std::fmin(number, UINT32_MAX), base == Base::integer ? INT32_MIN : 0));
  return std::to_string(whole) + (base == Base::integer ? "" : "u");
}

void append_expression(std::string& text, const Expr* expr) {
  switch (expr->op) {
    case Op::constant: return append_constant(text, expr);
    case Op::variable: text += expr->variable->name; return;
    case Op::construct: return append_call(text, type_text(expr->type), expr);
    case Op::call: return append_call(text, expr->function->name, expr);
    case Op::intrinsic:
      if (info(expr->intrinsic).godot_name.empty())
        throw Error("internal-error", fmt::format("{} was not lowered.", info(expr->intrinsic).hlsl_name));
      return append_call(text, info(expr->intrinsic).godot_name, expr);
    case Op::assign: return append_assignment(text, expr);
    case Op::select:
      append_at(text, expr->args[0], select_level + 1);
      append_at(text += " ? ", expr->args[1], select_level + 1);
      return append_at(text += " : ", expr->args[2], select_level + 1);
    default: break;
  }
  if (is_binary(expr->op)) return append_binary(text, expr);
  if (!is_access(expr->op)) text += spelling(expr->op);
  append_at(text, expr->args[0], postfix_level);
  if (expr->op == Op::member) text.append(".").append(expr->args[0]->type.record->fields[expr->field].name);
  if (expr->op == Op::index) {
    append_expression(text += '[', expr->args[1]);
    text += ']';
  }
  if (expr->op == Op::swizzle) {
    text += '.';
    for (int i = 0; i < expr->type.width; ++i) text += (expr->style == Style::rgba ? "rgba" : "xyzw")[expr->lanes[i]];
  }
}

}  // namespace shaderferry::gdshader

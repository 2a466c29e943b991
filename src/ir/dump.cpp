#include "ir/dump.h"

#include <fmt/format.h>

#include "base/text.h"
#include "ir/walk.h"

namespace shaderferry::ir {
namespace {

std::string dumped_head(const Expr* expr) {
  switch (expr->op) {
    case Op::member: return "." + std::string(expr->args[0]->type.record->fields[expr->field].name);
    case Op::swizzle: {
      std::string letters = ".";
      for (int i = 0; i < expr->type.width; ++i) letters += "xyzw"[expr->lanes[i]];
      return letters;
    }
    case Op::index: return "[]";
    case Op::construct: return to_string(expr->type);
    case Op::call: return std::string(expr->function->name);
    case Op::intrinsic: {
      const IntrinsicInfo& names = info(expr->intrinsic);
      return std::string(names.hlsl_name.empty() ? names.godot_name : names.hlsl_name);
    }
    case Op::select: return "?";
    case Op::product: return "mul";
    case Op::assign:
      if (expr->compound == Op::assign) return "=";
      return fmt::format("{}{}=", expr->style == Style::postfix ? "post" : "", spelling(expr->compound));
    default: return std::string(spelling(expr->op));
  }
}

void dump_block(const Block& block, size_t depth, std::string& text) {
  constexpr std::array kinds = {"",       "",     "if",    "for",      "while",  "do",
                                "switch", "case", "break", "continue", "return", "discard"};
  const std::string indent(depth * 2, ' ');
  for (const Stmt* stmt : block) {
    std::string line = kinds[static_cast<size_t>(stmt->kind)];
    if (stmt->kind == StmtKind::declare)
      line = fmt::format("{} {}", to_string(stmt->variable->type), stmt->variable->name);
    if (stmt->expr) line += (line.empty() ? "" : " ") + dump(stmt->expr);
    text += indent + line + "\n";
    dump_block(stmt->body, depth + 1, text);
    if (!stmt->other.empty()) text += indent + (stmt->is_loop() ? "step\n" : "else\n");
    dump_block(stmt->other, depth + 1, text);
  }
}

}  // namespace

std::string dump(const Expr* expr) {
  if (expr->op == Op::variable) return std::string(expr->variable->name);
  if (expr->op == Op::constant) {
    if (expr->type.base == Base::real) return float_text(static_cast<float>(expr->number));
    if (expr->type.base == Base::boolean) return expr->number != 0 ? "true" : "false";
    return fmt::format("{}{}", static_cast<int64_t>(expr->number), expr->type == uint_type ? "u" : "");
  }
  std::string text = "(" + dumped_head(expr);
  for (const Expr* arg : expr->args) text += " " + dump(arg);
  return text + ")";
}

std::string dump(const Function& function) {
  std::string text = fmt::format("{} {}(", to_string(function.result), function.name);
  for (const Variable* parameter : function.parameters) {
    const char* direction = std::array{"", "out ", "inout "}[static_cast<size_t>(parameter->direction)];
    text += fmt::format("{}{}{} {}", text.ends_with('(') ? "" : ", ", direction, to_string(parameter->type),
                        parameter->name);
  }
  text += ")\n";
  dump_block(function.body, 1, text);
  return text;
}

std::string dump(const Module& module) {
  std::string text;
  for (const Function* function : reachable_functions(module)) text += dump(*function);
  return text;
}

}  // namespace shaderferry::ir

// Godot's 2D colours are sRGB, and a linear project's maths is not. These passes save work on the way between.
#include <algorithm>

#include "ir/builder.h"
#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {
using namespace ir;
namespace {

constexpr std::string_view decoder = "srgb_to_linear";

bool decodes(const Expr* expr) { return calls_library(expr, decoder); }
bool picks_alpha(const Expr* expr) { return expr->op == Op::swizzle && expr->type.is_scalar() && expr->lanes[0] == 3; }

/// Of `linear_to_srgb(c)` or `linear_to_srgb(c.rgb)`, the place of `c`. Else null.
Expr** encoded_color(const Expr* expr) {
  if (!calls_library(expr, "linear_to_srgb")) return nullptr;
  const Expr* value = expr->args[0];
  const bool is_rgb = value->op == Op::swizzle && value->type.width == 3 && value->lanes == Lanes{0, 1, 2, 0};
  return is_rgb ? value->args.data() : expr->args.data();
}

void cancel_round_trips(Module& module, Function& function) {
  if (!contains(function.body, decodes)) return;

  // The mentions of each variable that see or change its decoded colour.
  VariableMap<int> linear_uses;
  walk(function.body, [&](const Expr* expr) {
    if (expr->op == Op::variable) ++linear_uses[expr->variable];
    Expr** color = picks_alpha(expr) ? expr->args.data() : encoded_color(expr);
    if (color && (*color)->op == Op::variable) --linear_uses[(*color)->variable];
  });

  VariableMap<bool> is_left_encoded;
  walk_statements(function.body, [&](Stmt* stmt) {
    if (stmt->kind != StmtKind::declare || !decodes(stmt->expr) || linear_uses[stmt->variable] != 0) return;
    stmt->expr = stmt->expr->args[0];
    is_left_encoded[stmt->variable] = true;
  });
  walk(function.body, [&](Expr*& expr) {
    if (picks_alpha(expr) && decodes(expr->args[0])) expr->args[0] = expr->args[0]->args[0];
    Expr** color = encoded_color(expr);
    if (color && decodes(*color)) {
      *color = (*color)->args[0];
      expr = expr->args[0];
    } else if (color && (*color)->op == Op::variable && is_left_encoded[(*color)->variable]) {
      expr = expr->args[0];
    }
  });
  simplify(module, function.body);
}

}  // namespace

void cancel_srgb_round_trips(Module& module, std::span<Function* const> functions) {
  if (std::ranges::none_of(functions, [](const Function* each) { return each->name == decoder; })) return;
  for (Function* function : functions) cancel_round_trips(module, *function);
}

void decode_tint_per_vertex(Module& module) {
  if (!module.vertex) return;
  const Builder build(module);
  Variable* varying = nullptr;
  walk(module.fragment->body, [&](Expr*& expr) {
    if (!decodes(expr) || !expr->args[0]->is_builtin("COLOR") ||
        (expr->args[0]->variable->stages & fragment_stage) != 0)
      return;
    if (!varying) {
      varying = module.make_variable("tint", expr->type, Storage::varying);
      module.vertex->body.push_back(build.store(varying, expr));
    }
    expr = build.read(varying);
  });
  if (varying) substitute_temporaries(module, *module.fragment, Substitution::copies);
}

}  // namespace shaderferry::lower

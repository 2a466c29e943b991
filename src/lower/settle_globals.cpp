// Cg lets code assign to a uniform, which changes a private copy, and many a `static` is never assigned at all.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/hash_map.h"
#include "ir/builder.h"
#include "ir/evaluate.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/literals.h"
#include "lower/passes.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// Godot takes more than this in a `const`, but not reliably on every renderer.
bool fits_godot_const(const Expr* value) {
  return !contains(value, [](const Expr* expr) {
    if (expr->op == Op::constant) return !survives_reprinting(expr->number);
    if (expr->op == Op::variable) return expr->variable->storage != Storage::constant;
    if (expr->op == Op::construct) return expr->type.is_matrix() && expr->args.size() == 1;
    return expr->type.is_matrix() || (expr->op != Op::negate && (expr->op < Op::add || expr->op > Op::divide));
  });
}

class GlobalSettler {
 public:
  explicit GlobalSettler(Module& module) : build_(module) {}

  void run() {
    std::vector<Expr**> reads;
    walk_reachable(stage_functions(build_.module), [&](Expr*& expr, const Function& function) {
      if (expr->op == Op::variable && !expr->variable->is_local()) reads.push_back(&expr);
      for_each_target(expr, [&](const Expr* target) { note_write(root_variable(target), function); });
    });
    for (Expr** read : reads) settle(*read);
  }

 private:
  void note_write(Variable* variable, const Function& function) {
    if (variable->is_local() || !settled_.insert(variable).second || variable->storage != Storage::uniform) return;
    Module& module = build_.module;
    if (variable->type.is_opaque()) {
      throw Error("dynamic-texture", diagnostic_summary("dynamic-texture"), module.origin(function.location));
    }
    Variable* uniform = module.make_variable(variable->name, variable->type, Storage::uniform);
    uniform->is_instanced = variable->is_instanced;
    uniform->location = variable->location;
    std::replace(module.uniforms.begin(), module.uniforms.end(), variable, uniform);
    variable->storage = Storage::global;
    variable->value = build_.read(uniform);
    if (variable->name.size() > 1 && variable->name[0] == '_') variable->name.remove_prefix(1);
  }

  void settle(Expr*& expr) {
    if (expr->op != Op::variable) return;
    Variable* variable = expr->variable;
    const Storage storage = variable->storage;
    if (storage != Storage::global && storage != Storage::computed && storage != Storage::constant) return;
    if (settled_.insert(variable).second) {
      if (!variable->value) variable->value = build_.zero(variable->type);
      walk(variable->value, [&](Expr*& inner) {
        settle(inner);
        inner = simplify_node(build_.module, inner);
      });
      const std::optional<double> number = fits_godot_const(variable->value) ? std::nullopt : evaluate(variable->value);
      if (number) variable->value = build_.constant(variable->type, *number);
      variable->storage = fits_godot_const(variable->value) ? Storage::constant : Storage::computed;
    }
    // The printer writes this number as Godot's own PI.
    const bool is_pi = variable->storage == Storage::constant && variable->name == "PI" &&
                       variable->value->op == Op::constant &&
                       static_cast<float>(variable->value->number) == std::numbers::pi_v<float>;
    const bool is_our_literal = variable->storage == Storage::constant && variable->is_temporary &&
                                variable->caveat.empty() && variable->type.is_scalar_or_vector();
    if (is_pi || is_our_literal) expr = build_.clone(variable->value);
  }

  Builder build_;
  HashSet<const Variable*> settled_;
};

}  // namespace

void settle_globals(Module& module) { GlobalSettler(module).run(); }

}  // namespace shaderferry::lower

#include "lower/gpu_dependence.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "ir/evaluate.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/usage.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

class DependenceFinder {
 public:
  explicit DependenceFinder(const Function& function) : function_(function) {}

  /// The ID of the warning that this node is due, or nothing.
  std::string_view warning(const Expr* expr) {
    if (expr->is(Intrinsic::frac)) return is_amplified_sine(expr->args[0]) ? "sine-hash" : "";
    const bool is_derivative = expr->is(Intrinsic::ddx) || expr->is(Intrinsic::ddy_down) || expr->is(Intrinsic::fwidth);
    return is_derivative && !varies_evenly(expr->args[0], 0) ? "derivative" : "";
  }

  /// For a local that is assigned once, its value.
  const Expr* definition(const Expr* expr) {
    if (!expr->reads(Storage::local)) return expr;
    if (!usages_) usages_ = find_usages(function_);
    const Expr* value = (*usages_)[expr->variable].only_value();
    return value ? value : expr;
  }

 private:
  bool is_amplified_sine(const Expr* value) {
    constexpr double large = 10000;  // it lifts sin()'s error, which GPUs may have at 2^-11, past the whole range
    value = definition(value);
    if (value->op == Op::add) return is_amplified_sine(value->args[0]);
    if (value->op != Op::multiply) return false;
    const auto is_sine = [&](const Expr* side) {
      return definition(side)->is(Intrinsic::sin) || definition(side)->is(Intrinsic::cos);
    };
    const auto is_large = [&](const Expr* side) {
      return contains(definition(side), [&](const Expr* part) {
        return part->args.empty() && std::abs(evaluate(part).value_or(0)) >= large;
      });
    };
    return (is_sine(value->args[0]) && is_large(value->args[1])) ||
           (is_sine(value->args[1]) && is_large(value->args[0]));
  }

  static bool is_fixed(const Expr* value) {
    return !contains(value, [](const Expr* part) {
      const bool is_read = part->op == Op::variable && part->variable->storage != Storage::uniform &&
                           part->variable->storage != Storage::constant;
      return is_read && !part->type.is_matrix() && (part->variable->stages & any_function) == 0;
    });
  }

  bool varies_evenly(const Expr* value, int depth) {
    constexpr int max_depth = 12;
    if (depth > max_depth) return false;
    value = definition(value);
    if (value->op == Op::variable) return !value->variable->is_local();
    if (is_fixed(value)) return true;
    const bool scales = value->op == Op::multiply || value->op == Op::product || value->op == Op::divide;
    if (scales && !is_fixed(value->args[1]) && (value->op == Op::divide || !is_fixed(value->args[0]))) return false;
    const bool is_linear = scales || is_access(value->op) || value->op == Op::construct || value->op == Op::negate ||
                           value->op == Op::add || value->op == Op::subtract ||
                           (value->op == Op::intrinsic && inverse_conversion(value->intrinsic));
    return is_linear && std::all_of(value->args.begin(), value->args.end(),
                                    [&](const Expr* arg) { return varies_evenly(arg, depth + 1); });
  }

  const Function& function_;
  std::optional<Usages> usages_;
};

}  // namespace

void warn_of_gpu_dependence(Module& module, const Inventory& inventory) {
  using enum Intrinsic;
  const bool may_hash = inventory.has(frac) && (inventory.has(sin) || inventory.has(cos));
  if (!may_hash && !inventory.has(ddx) && !inventory.has(ddy_down) && !inventory.has(fwidth)) return;
  std::set<const Function*> library_noise;
  for (const Function* function : inventory.functions) {
    DependenceFinder finder(*function);
    walk_statements(function->body, [&](Stmt* stmt) {
      if (!stmt->expr) return;
      walk(stmt->expr, [&](const Expr* expr) {
        std::string_view id = finder.warning(expr);
        // Shader Graph's legacy noise hashes whole numbers, and comes out alike unless both coordinates are one value:
        // then a compiler may merge the hash's two products, and so round differently.
        const bool calls_noise = expr->op == Op::call && library_noise.contains(expr->function);
        if (function->is_library && (calls_noise || id == "sine-hash")) {
          library_noise.insert(function);
          return;
        }
        if (calls_noise && is_splat(finder.definition(expr->args[0]))) id = "sine-hash";
        if (id.empty()) return;
        report(module.diagnostics, standard_warning(id, module.origin(stmt->location)));
      });
    });
  }
}

}  // namespace shaderferry::lower

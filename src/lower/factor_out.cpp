// Differentiates the code by the light: beside each variable that depends on it goes one for its factor.
#include "lower/factor_out.h"

#include "ir/cloner.h"
#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

class LightFactoring {
 public:
  LightFactoring(Module& module, Intrinsic light) : build_(module), light_(light), declarations_(module.make_block()) {}

  bool run(Function& function, Variable* output) {
    total_ = build_.temporary("light_factor", vector_type(3));
    declarations_.push_back(build_.declare(total_, build_.zero(total_->type)));
    visit(function.body, false);
    function.body.insert(function.body.begin(), declarations_.begin(), declarations_.end());
    function.body.push_back(build_.store(output, build_.read(total_)));
    walk(function.body, [&](Expr*& expr) {
      if (expr->is(light_)) expr = build_.zero(expr->type);
    });
    return is_linear_;
  }

 private:
  std::nullptr_t give_up() {
    is_linear_ = false;
    return nullptr;
  }

  /// Null where the value does not depend on the light. Only red, green and blue ever do, each on its own.
  Expr* factor(const Expr* expr) {
    if (expr->is(light_)) return build_.constant(expr->type, 1);
    if (expr->op == Op::variable) return factors_[expr->variable] ? build_.read(factors_[expr->variable]) : nullptr;
    std::vector<Expr*> parts;
    unsigned dependent = 0;
    for (const Expr* arg : expr->args) {
      if (parts.emplace_back(factor(arg))) dependent |= 1U << std::min<size_t>(parts.size() - 1, 31);
    }
    if (dependent == 0) return nullptr;
    if (expr->op == Op::swizzle && expr->type.is_scalar() && expr->lanes[0] == 3) return nullptr;
    if (!expr->type.is_vector() || expr->type.width < 3 || expr->type.base != Base::real) return give_up();
    const auto rebuilt = [&](unsigned as_factor) {
      for (size_t i = 0; i < parts.size(); ++i) {
        if (!parts[i])
          parts[i] = (as_factor >> i & 1) != 0 ? build_.zero(expr->args[i]->type) : build_.clone(expr->args[i]);
      }
      return (dependent & ~as_factor) == 0 ? build_.with_args(expr, expr->type, parts) : give_up();
    };
    switch (expr->op) {
      case Op::swizzle: return expr->type.width == 3 && expr->lanes == Lanes{0, 1, 2, 0} ? rebuilt(1) : give_up();
      case Op::construct: return dependent == 1 ? rebuilt(3) : give_up();
      case Op::negate:
      case Op::add:
      case Op::subtract: return rebuilt(3);
      case Op::multiply: return rebuilt(dependent == 2 ? 2 : 1);
      case Op::divide: return rebuilt(1);
      case Op::select: return rebuilt(6);
      default: break;
    }
    if (expr->is(Intrinsic::max) && dependent != 3) {  // a guard against negative light, which Godot's never is
      const size_t side = dependent == 1 ? 0 : 1;
      if (expr->args[side]->is(light_) && uniform_number(expr->args[1 - side]) == 0) return parts[side];
    }
    return expr->is(Intrinsic::lerp) ? rebuilt(3) : give_up();
  }

  /// The statement that keeps the factor of `target` up to date, or null.
  Stmt* follow_assignment(const Expr* target, const Expr* value, bool is_in_loop) {
    Variable* root = root_variable(target);
    Expr* change = factor(value);
    if (root->storage == Storage::builtin && (root->name == "SHADED" || root->name == "GLOW")) {
      return change ? build_.module.make_stmt(StmtKind::evaluate, build_.assign(build_.read(total_), change, Op::add))
                    : nullptr;
    }
    Variable*& variable = factors_[root];
    if (!change && !variable) return nullptr;
    if (!variable) {
      if (!root->is_local() || !root->type.is_vector() || is_in_loop) return give_up();
      variable = build_.temporary(build_.module.keep(std::string(root->name) + "_factor"), root->type);
      declarations_.push_back(build_.declare(variable, build_.zero(root->type)));
    }
    if (change && target->op != Op::variable &&
        (target->op != Op::swizzle || target->lanes != Lanes{0, 1, 2, 0} || target->type.width != 3))
      return give_up();
    Cloner cloner(build_.module);
    cloner.replace(root, build_.read(variable));
    return build_.store(cloner.clone(target), change ? change : build_.zero(target->type));
  }

  Stmt* follow(Stmt* stmt, bool is_in_loop) {
    if (!stmt->expr) return nullptr;
    if (stmt->kind == StmtKind::declare) return follow_assignment(build_.read(stmt->variable), stmt->expr, is_in_loop);
    const Expr* expr = stmt->expr;
    if (stmt->kind != StmtKind::evaluate || expr->op != Op::assign) {
      is_linear_ &= factor(expr) == nullptr;
      return nullptr;
    }
    const Expr* value =
        expr->compound == Op::assign ? expr->args[1] : build_.binary(expr->compound, expr->args[0], expr->args[1]);
    return follow_assignment(expr->args[0], value, is_in_loop);
  }

  void visit(Block& block, bool is_in_loop) {
    Block result = build_.module.make_block();
    for (Stmt* stmt : block) {
      if (Stmt* update = follow(stmt, is_in_loop)) {
        is_linear_ &= !has_effects(assigned_value(update));
        result.push_back(update);
      }
      visit(stmt->body, is_in_loop || stmt->is_loop());
      visit(stmt->other, is_in_loop || stmt->is_loop());
      result.push_back(stmt);
    }
    block = std::move(result);
  }

  Builder build_;
  Intrinsic light_;
  Block declarations_;
  VariableMap<Variable*> factors_;
  Variable* total_ = nullptr;
  bool is_linear_ = true;
};

}  // namespace

Function* factor_out(Module& module, const Function& fragment, Intrinsic light, Variable* factor) {
  Function* copy = Cloner(module).clone(&fragment);
  return LightFactoring(module, light).run(*copy, factor) ? copy : nullptr;
}

}  // namespace shaderferry::lower

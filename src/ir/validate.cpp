#include "ir/validate.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "ir/dump.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::ir {
namespace {

bool is_valid_construct(const Expr* expr) {
  const Type type = expr->type;
  const auto all_are = [&](Type part) {
    return std::all_of(expr->args.begin(), expr->args.end(), [&](const Expr* arg) { return arg->type == part; });
  };
  const auto count = static_cast<int>(expr->args.size());
  if (type.is_array()) return count == type.length && all_are(type.element());
  if (type.is_struct()) {
    return std::equal(expr->args.begin(), expr->args.end(), type.record->fields.begin(), type.record->fields.end(),
                      [](const Expr* arg, const Field& field) { return arg->type == field.type; });
  }
  if (type.is_matrix())
    return count == 1 ? expr->args[0]->type.is_matrix() : count == type.rows && all_are(type.element());
  if (count == 1) return expr->args[0]->type == type.scalar() || expr->args[0]->type.with_base(type.base) == type;
  int width = 0;
  for (const Expr* arg : expr->args)
    width += arg->type.is_scalar_or_vector() && arg->type.base == type.base ? arg->type.width : 5;
  return width == type.width;
}

bool are_valid_operands(Op op, Type left, Type right) {
  if (op == Op::assign) return left == right;
  if (op == Op::product) return left.width == (right.is_matrix() ? right.rows : right.width);
  return left == right || (op <= Op::shift_right && left.base == right.base && (left.is_scalar() || right.is_scalar()));
}

bool is_well_typed(const Expr* expr) {
  const auto type_of = [&](size_t i) { return expr->args[i]->type; };
  switch (expr->op) {
    case Op::constant: return expr->type.is_scalar();
    case Op::variable: return expr->type == expr->variable->type;
    case Op::member: return type_of(0).is_struct() && type_of(0).record->fields.at(expr->field).type == expr->type;
    case Op::index: return type_of(0).element() == expr->type && type_of(1).is_whole();
    case Op::swizzle:
      return type_of(0).is_vector() && *std::max_element(expr->lanes.begin(), expr->lanes.end()) < type_of(0).width;
    case Op::construct: return is_valid_construct(expr);
    case Op::call: {
      const auto& parameters = expr->function->parameters;
      return std::equal(expr->args.begin(), expr->args.end(), parameters.begin(), parameters.end(),
                        [](const Expr* arg, const Variable* parameter) { return arg->type == parameter->type; });
    }
    case Op::intrinsic: return true;
    case Op::select: return type_of(0).base == Base::boolean && type_of(1) == expr->type && type_of(2) == expr->type;
    case Op::assign: return root_variable(expr->args[0]) && are_valid_operands(expr->compound, type_of(0), type_of(1));
    default:
      return is_binary(expr->op) ? are_valid_operands(expr->op, type_of(0), type_of(1)) : type_of(0) == expr->type;
  }
}

class Validator {
 public:
  Validator(const Module& module, std::string_view stage_of_work)
      : is_declared_(module.variable_count()), stage_of_work_(stage_of_work) {}

  void check(const Function& function) {
    function_ = &function;

    for (const Variable* parameter : function.parameters) is_declared_[parameter->id] = true;
    check(function.body);
    for (const Variable* parameter : function.parameters) is_declared_[parameter->id] = false;
  }

 private:
  void require(bool is_met, std::string_view rule, const Expr* expr) const {
    if (is_met) return;
    throw Error("internal-error",
                fmt::format("After {}, {} in {}: {}", stage_of_work_, rule, function_->name, dump(expr)));
  }

  void check(Stmt* stmt) {
    walk(stmt->expr, [&](Expr* expr) {
      require(std::exchange(expr->last_validation, number_) != number_, "a node has two parents", expr);
      require(is_well_typed(expr), "the types do not fit", expr);
      const bool is_local = expr->op == Op::variable && expr->variable->is_local();
      require(!is_local || is_declared_[expr->variable->id], "a variable is out of scope", expr);
    });
    const Type type = stmt->expr->type;
    if (stmt->kind == StmtKind::declare)
      require(type == stmt->variable->type, "a first value has another type", stmt->expr);
    if (stmt->kind == StmtKind::exit) require(type == function_->result, "a result has another type", stmt->expr);
    if (stmt->kind == StmtKind::branch || stmt->is_loop())
      require(type == bool_type, "a condition is no bool", stmt->expr);
  }

  void check(const Block& block) {
    for (Stmt* stmt : block) {
      if (stmt->expr) check(stmt);
      if (stmt->kind == StmtKind::declare) is_declared_[stmt->variable->id] = true;
      check(stmt->body);
      check(stmt->other);
    }
    for (const Stmt* stmt : block) {
      if (stmt->kind == StmtKind::declare) is_declared_[stmt->variable->id] = false;
    }
  }

  std::vector<bool> is_declared_;
  static inline std::atomic<uint32_t> count_ = 0;
  const uint32_t number_ = ++count_;
  std::string_view stage_of_work_;
  const Function* function_ = nullptr;
};

}  // namespace

void validate(const Module& module, std::string_view stage_of_work) {
  Validator validator(module, stage_of_work);
  for (const Function* function : reachable_functions(module)) validator.check(*function);
}

}  // namespace shaderferry::ir

// Godot's functions see only their arguments and the uniforms:
//
//   static float seed;                                       float next(inout float seed, vec3 camera_position) {
//   float next() { return seed += _WorldSpaceCameraPos.x; }     return seed += camera_position.x;
//                                                            }
#include <algorithm>

#include "base/hash_map.h"
#include "base/text.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"
#include "lower/inline_calls.h"
#include "lower/passes.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

/// Whether only a stage can evaluate it.
bool needs_stage(const Variable* variable) {
  if (variable->storage == Storage::builtin) return (variable->stages & any_function) == 0;
  if (variable->storage != Storage::computed) return variable->storage == Storage::global;
  return contains(variable->value, [](const Expr* expr) {
    if (expr->op == Op::call) return !expr->function->is_library || expr->function->touches_engine;
    return expr->op == Op::variable && needs_stage(expr->variable);
  });
}

/// Most helpers hold nothing of the kind.
constexpr auto may_need_resolving = [](const Expr* expr) {
  if (expr->op != Op::variable) return expr->op == Op::call;
  const Variable& variable = *expr->variable;
  return variable.storage == Storage::parameter
             ? variable.is_temporary
             : variable.storage == Storage::builtin || variable.storage == Storage::computed ||
                   variable.storage == Storage::global;
};

/// Declares, in one function, a local for each computed value and global that it reads.
class ValueExpander {
 public:
  ValueExpander(Module& module, Inliner& inliner, Function& function)
      : build_(module),
        inliner_(inliner),
        function_(function),
        is_stage_(&function == module.vertex || &function == module.fragment || &function == module.light) {}

  /// Returns whether that added calls.
  bool expand() {
    computed_ = {};
    has_added_calls_ = false;
    Block result = build_.module.make_block();
    result.reserve(function_.body.size());
    Block globals = build_.module.make_block();
    globals_ = &globals;
    // A value must be computed before the stage overwrites what it is computed from.
    size_t first_overwrite = SIZE_MAX;
    for (Stmt* stmt : function_.body) {
      Block declarations = build_.module.make_block();
      bool overwrites = false;
      walk(stmt, [&](Expr*& expr) {
        replace(expr, declarations);
        for_each_target(expr, [&](const Expr* target) { overwrites |= is_geometry(root_variable(target)); });
      });
      const size_t position = std::min(first_overwrite, result.size());
      result.insert(result.begin() + static_cast<ptrdiff_t>(position), declarations.begin(), declarations.end());
      if (overwrites || first_overwrite != SIZE_MAX) first_overwrite = position + declarations.size();
      if (!declarations.empty() && position + declarations.size() == result.size()) {
        move_heading(build_.module, stmt, declarations[0]);
      }
      result.push_back(stmt);
    }
    result.insert(result.begin(), globals.begin(), globals.end());
    function_.body = std::move(result);
    return has_added_calls_;
  }

 private:
  static bool is_geometry(const Variable* variable) {
    return variable->storage == Storage::builtin && (variable->stages & vertex_stage) != 0;
  }

  /// The value with its choice of stage made, so that the other stage's half is never expanded.
  Expr* for_this_stage(const Expr* value) {
    if (is_stage_ && value->op == Op::select && value->args[0]->is_builtin("IN_VERTEX")) {
      return for_this_stage(value->args[&function_ == build_.module.vertex ? 1 : 2]);
    }
    return build_.clone(value);
  }

  void replace(Expr*& expr, Block& declarations) {
    if (expr->op != Op::variable) return;
    const Variable* variable = expr->variable;
    if (is_stage_ && expr->is_builtin("IN_VERTEX"))
      expr = build_.constant(bool_type, &function_ == build_.module.vertex);
    const bool is_global = variable->storage == Storage::global;
    if ((!is_global && variable->storage != Storage::computed) || (!is_stage_ && needs_stage(variable))) return;
    Variable*& local = (is_global ? global_locals_ : computed_)[variable];
    if (!local) {
      local = build_.module.make_variable(variable->name, variable->type);
      local->is_temporary = variable->is_temporary;
      Expr* value = variable->value ? for_this_stage(variable->value) : build_.zero(variable->type);
      inliner_.inline_calls(value);
      Block& home = is_global ? *globals_ : declarations;
      // What a global starts from is computed before it, at the top, and so cannot be shared with later code.
      auto later_values = is_global ? std::exchange(computed_, {}) : VariableMap<Variable*>();
      walk(value, [&](Expr*& inner) { replace(inner, home); });
      if (is_global) computed_ = std::move(later_values);
      home.push_back(build_.declare(local, value));
      home.back()->comment = variable->comment;
      has_added_calls_ |= contains(value, [](const Expr* part) { return part->op == Op::call; });
    }
    expr->variable = local;
  }

  Builder build_;
  Inliner& inliner_;
  Function& function_;
  bool is_stage_;
  bool has_added_calls_ = false;
  Block* globals_ = nullptr;
  VariableMap<Variable*> computed_;
  VariableMap<Variable*> global_locals_;
};

class CallResolver {
 public:
  explicit CallResolver(Module& module) : build_(module), inliner_(module) {}

  void resolve(Function& function, bool is_stage) {
    if (!resolved_.insert(&function).second || !contains(function.body, may_need_resolving)) return;
    ValueExpander expander(build_.module, inliner_, function);
    do {
      inliner_.inline_calls(function.body);
      walk(function.body, [&](Expr*& expr) {
        if (expr->op == Op::call) pass_arguments(expr);
      });
    } while (expander.expand());
    if (!is_stage) add_parameters(function);
  }

 private:
  void pass_arguments(Expr*& call) {
    Function& callee = *call->function;
    resolve(callee, false);
    if (call->args.size() == callee.parameters.size()) return;
    std::vector<Expr*> args(call->args.begin(), call->args.end());
    for (size_t i = args.size(); i < callee.parameters.size(); ++i)
      args.push_back(build_.clone(callee.parameters[i]->value));
    call = build_.call(&callee, args);
  }

  /// Each new parameter's default is what it stands for.
  void add_parameters(Function& function) {
    VariableMap<Variable*> parameters;
    walk(function.body, [&](Expr* expr) {
      for_each_target(expr, [&](const Expr* target) {
        Variable* written = root_variable(target);
        if (written->storage == Storage::parameter && written->is_temporary) written->direction = Direction::inout;
      });
      if (expr->op != Op::variable || !needs_stage(expr->variable)) return;
      Variable* outer = expr->variable;
      Variable*& parameter = parameters[outer];
      if (!parameter) {
        const auto name = outer->storage == Storage::builtin ? build_.module.keep(to_lower(outer->name)) : outer->name;
        parameter = function.parameters.emplace_back(build_.temporary(name, outer->type));
        parameter->storage = Storage::parameter;
        parameter->value = build_.read(outer);
      }
      expr->variable = parameter;
    });
  }

  Builder build_;
  Inliner inliner_;
  HashSet<Function*> resolved_;
};

}  // namespace

void resolve_calls(Module& module) {
  CallResolver resolver(module);
  for (Function* stage : stage_functions(module)) resolver.resolve(*stage, true);
}

}  // namespace shaderferry::lower

#include "lower/show_variable.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "ir/builder.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

class VariableShower {
 public:
  VariableShower(Module& module, Library& library, std::string_view name)
      : build_(module), library_(library), name_(name) {}

  void run() {
    Function* wrapper = build_.module.fragment->body.front()->expr->function;
    // Callees come first, so a caller finds them already marked.
    for (Function* function : reachable_functions(std::array{wrapper})) {
      if (function == wrapper) continue;
      if (!function->is_library) add_outputs(*function);
      if (calls_showing(function->body)) showing_.insert(function);
    }
    Block& body = wrapper->body;
    while (!body.empty() && !calls_showing(Block{body.back()})) body.pop_back();
    if (!body.empty()) return;
    throw Error("nothing-to-show",
                fmt::format("The fragment stage has no variable {}. There are: {}.", name_, fmt::join(names_, ", ")));
  }

 private:
  bool calls_showing(const Block& block) const {
    return contains(block, [&](const Expr* expr) {
      return outputs_.contains(expr) || (expr->op == Op::call && showing_.contains(expr->function));
    });
  }

  bool is_wanted(const Variable* variable) {
    if (!variable || !variable->is_local() || variable->is_temporary || variable->is_loop_counter) return false;
    if (!variable->type.is_scalar_or_vector()) return false;
    names_.insert(variable->name);
    return variable->name == name_;
  }

  Variable* wanted_write(Stmt* stmt) {
    if (stmt->kind == StmtKind::declare) return stmt->expr && is_wanted(stmt->variable) ? stmt->variable : nullptr;
    if (stmt->kind != StmtKind::evaluate) return nullptr;
    Variable* written = nullptr;
    walk(stmt->expr, [&](const Expr* expr) {
      for_each_target(expr, [&](const Expr* target) {
        if (is_wanted(root_variable(target))) written = root_variable(target);
      });
    });
    return written;
  }

  Stmt* output(Variable* variable) {
    Expr* value = build_.with_base(build_.read(variable), Base::real);
    Expr* color = variable->type.is_scalar() ? build_.splat(value, 3) : build_.resize(value, 3);
    Expr* call = library_.call("sf_output", {build_.construct(vector_type(4), {color, build_.real(1)})});
    outputs_.insert(call);
    return build_.module.make_stmt(StmtKind::evaluate, call);
  }

  void add_outputs(Function& function) {
    walk_blocks(function.body, [&](Block& block) {
      for (size_t i = 0; i < block.size(); ++i) {
        if (Variable* variable = wanted_write(block[i])) block.insert(block.begin() + ++i, output(variable));
      }
    });
    for (Variable* parameter : function.parameters) {
      if (parameter->direction != Direction::out && is_wanted(parameter)) {
        function.body.insert(function.body.begin(), output(parameter));
      }
    }
  }

  Builder build_;
  Library& library_;
  std::string_view name_;
  std::set<const Expr*> outputs_;
  std::set<const Function*> showing_;  // those that output the variable
  std::set<std::string_view> names_;
};

}  // namespace

void show_variable(Module& module, Library& library, std::string_view name) {
  VariableShower(module, library, name).run();
}

}  // namespace shaderferry::lower

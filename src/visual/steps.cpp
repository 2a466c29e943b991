#include "visual/steps.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "ir/questions.h"
#include "ir/walk.h"
#include "visual/sheet.h"

namespace shaderferry::visual {
namespace {

using ir::Expr;
using ir::Stmt;
using ir::Variable;
using VariableSet = std::set<Variable*, ById>;

bool is_bare_declaration(const Stmt* stmt) { return stmt->kind == ir::StmtKind::declare && stmt->expr == nullptr; }

class FlowFinder {
 public:
  FlowFinder(const ir::Block& body, const std::function<bool(const Variable&)>& is_wired)
      : body_(body), is_wired_(is_wired) {
    for (size_t i = 0; i < body.size(); ++i) {
      ir::walk(body[i], [&](const Expr* expr) {
        if (expr->op == ir::Op::variable) last_mentions_[expr->variable] = i;
      });
    }
  }

  Flow run() {
    flow_.steps.reserve(body_.size());
    for (size_t start = 0; start < body_.size();) {
      const size_t end = end_of_step(start);
      const bool is_only_declared = end == start + 1 && is_bare_declaration(body_[start]);
      if (!is_only_declared) add_step(start, end);
      start = end;
    }
    for (const auto& [variable, step] : makers_) {
      if (!variable->is_local()) flow_.last_writes[variable] = step;
    }
    return std::move(flow_);
  }

 private:
  /// A step runs on for as long as it has a variable that no port can carry.
  size_t end_of_step(size_t start) {
    size_t last = start;
    for (size_t i = start; i <= last; ++i) {
      if (ir::is_loop_header(body_, i)) last = std::max(last, i + 1);
      if (body_[i]->kind == ir::StmtKind::declare && port_type(body_[i]->variable->type) < 0) {
        last = std::max(last, last_mentions_[body_[i]->variable]);
      }
    }
    return last + 1;
  }

  void add_step(size_t start, size_t end) {
    Step& step = flow_.steps.emplace_back();
    step.statements.assign(body_.begin() + static_cast<ptrdiff_t>(start), body_.begin() + static_cast<ptrdiff_t>(end));
    VariableSet declared;
    VariableSet written;
    for (Stmt* stmt : step.statements) scan(step, stmt, declared, written);
    for (Variable* variable : written) {
      if (!variable->is_local() && !is_wired_(*variable)) {
        step.has_effect = true;
        if (step_counts_[variable] > 1) refuse(*variable);
        written_in_place_.insert(variable);
      } else if (!variable->is_local() || last_mentions_[variable] >= end) {
        step.writes.push_back(variable);
      } else if (!declared.contains(variable)) {
        step.scratch.push_back(variable);
      }
    }
    Stmt* first = step.statements[0];
    if (end == start + 1 && !step.has_effect && step.writes.size() == 1 &&
        ir::assigned_variable(first) == step.writes[0] && !ir::has_effects(ir::assigned_value(first))) {
      step.value = ir::assigned_value(first);
    }
    for (Variable* variable : step.writes) makers_[variable] = &step;
  }

  void scan(Step& step, Stmt* root, VariableSet& declared, VariableSet& written) {
    const auto note_statement = [&](const Stmt* stmt) {
      if (stmt->kind == ir::StmtKind::declare) declared.insert(stmt->variable);
      if (stmt->kind == ir::StmtKind::discard) step.has_effect = true;
    };
    note_statement(root);
    ir::walk_statements(root->body, note_statement);
    ir::walk_statements(root->other, note_statement);
    if (root->kind == ir::StmtKind::declare) written.insert(root->variable);

    // What is wholly and surely overwritten is not read.
    const Expr* overwritten =
        root->kind == ir::StmtKind::evaluate && ir::assigned_variable(root) != nullptr ? root->expr->args[0] : nullptr;
    ir::walk(root, [&](const Expr* expr) {
      ir::for_each_target(expr, [&](const Expr* target) { written.insert(ir::root_variable(target)); });
      if (expr->op == ir::Op::call && expr->function->may_discard) step.has_effect = true;
      if (expr->op != ir::Op::variable || declared.contains(expr->variable)) return;
      Variable* variable = expr->variable;
      if (written_in_place_.contains(variable)) refuse(*variable);
      if (std::exchange(last_steps_[variable], &step) != &step) ++step_counts_[variable];
      if (expr != overwritten) step.reads.emplace(variable, makers_.contains(variable) ? makers_[variable] : nullptr);
    });
  }

  [[noreturn]] static void refuse(const Variable& variable) {
    throw Error("visual-fallback", fmt::format("it uses {} in an order that nodes cannot keep", variable.name));
  }

  const ir::Block& body_;
  const std::function<bool(const Variable&)>& is_wired_;
  std::map<const Variable*, size_t> last_mentions_;
  std::map<const Variable*, const Step*> last_steps_;
  std::map<const Variable*, int> step_counts_;
  VariableSet written_in_place_;
  Makers makers_;
  Flow flow_;
};

}  // namespace

Flow find_flow(const ir::Function& stage, const std::function<bool(const Variable&)>& is_wired) {
  return FlowFinder(stage.body, is_wired).run();
}

}  // namespace shaderferry::visual

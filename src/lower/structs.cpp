// Unity passes values between stages in structs, which a hand port would not keep:
//
//   v2f o; o.uv = v.uv; result = o;   ->   float2 uv; uv = v_uv; result_uv = uv;

#include "base/text.h"
#include "ir/builder.h"
#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

class StructSplitter {
 public:
  explicit StructSplitter(Module& module) : build_(module) {}

  /// Returns whether a member that was split off is a struct itself.
  bool run(Function& function) {
    bool has_any = false;
    walk_statements(function.body, [&](Stmt* stmt) { has_any |= survey(stmt); });
    if (has_any) walk_blocks(function.body, [&](Block& block) { rewrite(block); });
    return has_nested_;
  }

 private:
  struct Split {
    bool is_possible = false;
    std::vector<Variable*> members;
  };

  bool is_split(const Variable* variable) {
    const Split* split = variable && variable->type.is_struct() ? splits_.find(variable) : nullptr;
    return split && split->is_possible;
  }

  void forbid_whole_uses(const Expr* expr) {
    if (expr->op == Op::variable && expr->type.is_struct()) splits_[expr->variable].is_possible = false;
    if (expr->op == Op::member && expr->args[0]->op == Op::variable) return;
    for (const Expr* arg : expr->args) forbid_whole_uses(arg);
  }

  /// A copy, or a constructor of copies, reads a struct without needing it whole.
  void survey_copied(const Expr* value) {
    if (value->op == Op::construct && value->type.is_struct()) {
      for (const Expr* part : value->args) survey_copied(part);
    } else if (value->op != Op::variable) {
      forbid_whole_uses(value);
    }
  }

  bool survey(Stmt* stmt) {
    const bool is_candidate =
        stmt->kind == StmtKind::declare && stmt->variable->type.is_struct() && stmt->variable->type.record->is_plumbing;
    if (is_candidate) splits_[stmt->variable].is_possible = true;
    const bool is_store = stmt->kind == StmtKind::evaluate && stmt->expr->op == Op::assign;
    if (!stmt->expr) return is_candidate;
    if (!stmt->expr->type.is_struct() || (!is_store && stmt->kind != StmtKind::declare)) {
      forbid_whole_uses(stmt->expr);
      return is_candidate;
    }
    const Expr* value = assigned_value(stmt);
    survey_copied(value);
    if (const Variable* target = assigned_variable(stmt)) {
      const bool reads_target = contains(value, [&](const Expr* expr) { return expr->is(target); });
      const bool is_divisible = value->op == Op::construct || (root_variable(value) && !has_effects(value));
      if (reads_target || !is_divisible) splits_[target].is_possible = false;
    } else {
      forbid_whole_uses(stmt->expr->args[0]);
    }
    return is_candidate;
  }

  const std::vector<Variable*>& members(const Variable* whole) {
    std::vector<Variable*>& members = splits_[whole].members;
    if (!members.empty()) return members;
    // `o.uv` reads best as `uv`, but `mainLight.color` needs both words.
    const bool is_telling = !whole->is_temporary && whole->name.size() > 3 && !whole->name.ends_with("put");
    for (const Field& field : whole->type.record->fields) {
      std::string name = is_telling ? std::string(whole->name) + "_" : "";
      name += field.semantic.empty() && field.name[0] < 'a' ? to_snake_case(field.name) : field.name;
      members.push_back(build_.temporary(build_.module.keep(name), field.type));
      has_nested_ |= field.type.is_struct();
    }
    return members;
  }

  void rewrite(Expr*& expr) {
    if (expr->op == Op::member && expr->args[0]->op == Op::variable && is_split(expr->args[0]->variable)) {
      expr = build_.read(members(expr->args[0]->variable)[expr->field]);
    } else if (expr->op == Op::variable && is_split(expr->variable)) {
      std::vector<Expr*> parts;
      for (Variable* member : members(expr->variable)) parts.push_back(build_.read(member));
      expr = build_.construct(expr->type, parts);
    } else {
      for (Expr*& arg : expr->args) rewrite(arg);
    }
  }

  void rewrite(Block& block) {
    Block result = build_.module.make_block();
    for (Stmt* stmt : block) {
      const bool is_declaration = stmt->kind == StmtKind::declare;
      const Variable* target = is_declaration ? stmt->variable : assigned_variable(stmt);
      if (!is_split(target)) {
        if (stmt->expr) rewrite(stmt->expr);
        result.push_back(stmt);
        continue;
      }
      Expr* value = assigned_value(stmt);
      if (value) rewrite(value);
      int field = 0;
      for (Variable* member : members(target)) {
        Expr* part = !value                       ? nullptr
                     : value->op == Op::construct ? value->args[field]
                                                  : build_.member(build_.clone(value), field);
        result.push_back(is_declaration ? build_.declare(member, part) : build_.store(member, part));
        if (field++ == 0) result.back()->follows_gap = stmt->follows_gap;
      }
    }
    block = std::move(result);
  }

  Builder build_;
  VariableMap<Split> splits_;
  bool has_nested_ = false;
};

}  // namespace

void split_structs(Module& module, Function& function) {
  if (module.structs.empty()) return;
  while (StructSplitter(module).run(function)) continue;
}

}  // namespace shaderferry::lower

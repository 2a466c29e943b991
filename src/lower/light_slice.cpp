#include "lower/light_slice.h"

#include "base/text.h"
#include "ir/cloner.h"
#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

class LightSlicer {
 public:
  explicit LightSlicer(Module& module)
      : build_(module), cloner_(module), slice_(module.make_block()), kept_(module.make_block()) {}

  Block run(Function& fragment) {
    for (Stmt* stmt : fragment.body) {
      if (belongs_to_light(stmt)) {
        if (stmt->kind == StmtKind::declare || stmt->kind == StmtKind::evaluate) share_texture_reads(stmt);
        add(stmt);
      } else if (stmt->kind == StmtKind::declare) {
        states_[stmt->variable].is_unset = !stmt->expr;
      } else {
        walk(stmt, [&](const Expr* expr) {
          for_each_target(expr, [&](const Expr* target) { states_[root_variable(target)].is_unset = false; });
        });
      }
      kept_.push_back(stmt);
    }
    fragment.body = std::move(kept_);
    return std::move(slice_);
  }

 private:
  struct State {
    bool is_lit = false;     // it depends on a light
    bool is_copied = false;  // light() has a variable for it
    bool is_unset = false;
  };

  bool is_lit(const Expr* expr) {
    return expr->op == Op::variable && ((expr->variable->stages & unity_light) != 0 || states_[expr->variable].is_lit);
  }

  bool belongs_to_light(Stmt* stmt) {
    bool result = false;
    walk(stmt, [&](const Expr* expr) {
      result |= is_lit(expr) || expr->is_builtin("SHADED");
      for_each_target(expr, [&](const Expr* target) { result |= states_[root_variable(target)].is_copied; });
    });
    return result;
  }

  void share_texture_reads(Stmt* stmt) {
    walk(stmt->expr, [&](Expr*& expr) {
      const Expr* read = expr->is(Intrinsic::read_color) ? expr->args[0] : expr;
      if (read != expr && read->op == Op::variable && last_shared_ && read->is(last_shared_->variable)) {
        last_shared_->expr = build_.intrinsic(Intrinsic::read_color, {last_shared_->expr});
        expr = expr->args[0];
      }
      if (expr->op != Op::intrinsic || !reads_texture(expr->intrinsic) || has_effects(expr) ||
          contains(expr, [&](const Expr* each) { return is_lit(each); }))
        return;
      Variable* texel =
          build_.temporary(build_.module.keep(to_snake_case(root_variable(expr->args[0])->name)), expr->type);
      last_shared_ = kept_.emplace_back(build_.declare(texel, std::exchange(expr, build_.read(texel))));
    });
    last_shared_ = nullptr;
  }

  /// Stores `value` in varyings, and gives what reads it back.
  Expr* pass_on(const Expr* value, std::string_view name) {
    std::vector<Expr*> parts;
    if (value->type.is_struct()) {
      for (const Field& field : value->type.record->fields) {
        parts.push_back(pass_on(build_.member(build_.clone(value), static_cast<int>(parts.size())), field.name));
      }
    } else if (value->type.is_array()) {
      for (int i = 0; i < value->type.length; ++i)
        parts.push_back(pass_on(build_.index(build_.clone(value), build_.integer(i)), name));
    } else {
      Variable* varying = build_.module.make_variable(name, value->type, Storage::varying);
      kept_.push_back(build_.store(varying, build_.clone(value)));
      return build_.read(varying);
    }
    return build_.construct(value->type, parts);
  }

  void add(Stmt* stmt) {
    VariableMap<bool> is_own;
    walk_statements(Block({stmt}), [&](const Stmt* inner) {
      if (inner->kind == StmtKind::declare) is_own[inner->variable] = true;
    });
    walk(stmt, [&](const Expr* expr) {
      if (expr->op != Op::variable || !expr->variable->is_local() || is_own[expr->variable]) return;
      State& state = states_[expr->variable];
      if (std::exchange(state.is_copied, true)) return;
      Variable* copy = cloner_.clone(expr->variable);
      copy->is_temporary = !copy->is_loop_counter;
      const bool is_counter = stmt->variable == expr->variable && kept_.back()->variable == expr->variable &&
                              kept_.back()->expr && is_literal(kept_.back()->expr);
      Expr* value = state.is_unset ? nullptr
                    : is_counter   ? build_.clone(kept_.back()->expr)
                                   : pass_on(expr, copy->name);
      (is_counter ? counter_ : slice_.emplace_back()) = build_.declare(copy, value);
    });
    if (counter_) slice_.push_back(std::exchange(counter_, nullptr));
    slice_.push_back(cloner_.clone(stmt));
    // With no light, most of these fold to constants.
    const auto mark = [&](Variable* variable) {
      if (!variable->is_local()) return;
      states_[variable].is_lit = states_[variable].is_copied = true;
      variable->is_temporary = !variable->is_loop_counter;
    };
    if (stmt->kind == StmtKind::declare) mark(stmt->variable);
    walk(stmt,
         [&](const Expr* expr) { for_each_target(expr, [&](const Expr* target) { mark(root_variable(target)); }); });
    walk_statements(Block({stmt}), [](Stmt* inner) { inner->comment = inner->trailing_comment = {}; });
  }

  Builder build_;
  Cloner cloner_;
  Block slice_;
  Block kept_;
  VariableMap<State> states_;
  Stmt* last_shared_ = nullptr;
  Stmt* counter_ = nullptr;
};

}  // namespace

Block slice_for_light(Module& module, Function& fragment, bool shares_values) {
  Block slice = shares_values ? LightSlicer(module).run(fragment) : Cloner(module).clone(fragment.body);
  keep_only_color(slice);
  return slice;
}

void keep_only_color(Block& code) {
  walk_blocks(code, [](Block& block) {
    std::erase_if(block, [](const Stmt* stmt) {
      const bool is_store = stmt->kind == StmtKind::evaluate && stmt->expr->op == Op::assign;
      const Variable* target = is_store ? root_variable(stmt->expr->args[0]) : nullptr;
      return stmt->kind == StmtKind::discard || (target && !target->is_local() && target->name != "SHADED");
    });
  });
}

}  // namespace shaderferry::lower

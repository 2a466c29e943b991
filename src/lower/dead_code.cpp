// Liveness, backwards and by component. An assignment ends a variable's life only in the block that declares it, so
// branches and early exits need no sets of their own.
#include <fmt/format.h>

#include <algorithm>

#include "ir/builder.h"
#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

using LaneSet = uint8_t;

LaneSet all_lanes(Type type) { return static_cast<LaneSet>(type.is_scalar_or_vector() ? (1 << type.width) - 1 : 1); }

/// The lanes of a swizzle's operand that give the wanted lanes of its result.
LaneSet through_swizzle(const Expr* swizzle, LaneSet wanted) {
  int lanes = 0;
  for (int i = 0; i < swizzle->type.width; ++i) lanes |= (wanted >> i & 1) << swizzle->lanes[i];
  return static_cast<LaneSet>(lanes);
}

bool works_per_component(const Expr* expr) {
  if (!expr->type.is_vector()) return false;
  if (expr->op != Op::intrinsic) return expr->op == Op::select || (expr->op >= Op::negate && expr->op != Op::product);
  using enum Intrinsic;
  const Intrinsic which = expr->intrinsic;
  return which == lerp || which == saturate || which == min || which == max || which == clamp || which == pow ||
         which == abs;
}

class DeadCodeRemover {
 public:
  DeadCodeRemover(Module& module, bool zeroes_unset) : build_(module), zeroes_unset_(zeroes_unset) {}

  std::vector<const Variable*> run(Function& function) {
    for (const Variable* parameter : function.parameters) states_[parameter].home = &function.body;
    visit(function.body);
    return builtins_;
  }

 private:
  struct State {
    LaneSet live = 0;
    bool is_mentioned = false;
    bool is_written = false;
    const Block* home = nullptr;
  };

  static bool is_output(const Variable* variable) {
    return !variable->is_local() || variable->direction != Direction::in;
  }

  void make_live(const Variable* variable, LaneSet lanes) {
    State& state = states_[variable];
    state.is_mentioned |= !is_dry_;
    if ((lanes & ~state.live) == 0) return;
    if (state.live == 0 && variable->storage == Storage::builtin) builtins_.push_back(variable);
    state.live |= lanes;
    if (is_dry_) gains_.push_back(&state);
  }

  void demand(Expr*& expr, LaneSet lanes) {
    if (lanes == 0 && expr->type.is_scalar_or_vector() && !has_effects(expr)) {
      if (!is_dry_ && !is_literal(expr)) expr = build_.zero(expr->type);
    } else if (expr->op == Op::variable) {
      make_live(expr->variable, lanes);
    } else if (expr->op == Op::swizzle) {
      demand(expr->args[0], through_swizzle(expr, lanes));
    } else if (expr->op == Op::construct && expr->type.is_vector() && expr->args.size() > 1) {
      for (Expr*& part : expr->args) {
        demand(part, lanes & all_lanes(part->type));
        lanes >>= part->type.width;
      }
    } else if (expr->op == Op::assign) {
      write(expr->args[0], nullptr, true);
      demand(expr->args[1], all_lanes(expr->args[1]->type));
    } else {
      demand_operands(expr, lanes, nullptr);
    }
  }

  void demand_operands(Expr* expr, LaneSet lanes, const Block* block) {
    const auto direction = [&](size_t i) {
      return expr->op == Op::call ? expr->function->parameters[i]->direction : Direction::in;
    };
    for (size_t i = 0; expr->op == Op::call && i < expr->args.size(); ++i) {
      if (direction(i) != Direction::in) write(expr->args[i], block, direction(i) == Direction::inout);
    }
    const bool is_lane_by_lane = works_per_component(expr);
    for (size_t i = 0; i < expr->args.size(); ++i) {
      Expr*& arg = expr->args[i];
      if (direction(i) == Direction::in)
        demand(arg, is_lane_by_lane && arg->type.is_vector() ? lanes : all_lanes(arg->type));
    }
  }

  /// The lanes of `target` that something reads later.
  LaneSet wanted_lanes(const Expr* target) {
    const Variable* root = root_variable(target);
    const LaneSet live = states_[root].live;
    if (is_output(root)) return all_lanes(target->type);
    if (target->op == Op::variable) return live;
    if (target->op != Op::swizzle || target->args[0]->op != Op::variable)
      return live != 0 ? all_lanes(target->type) : 0;
    int lanes = 0;
    for (int i = 0; i < target->type.width; ++i) lanes |= (live >> target->lanes[i] & 1) << i;
    return static_cast<LaneSet>(lanes);
  }

  /// `block` is where the write is sure to happen, if anywhere.
  void write(Expr* target, const Block* block, bool also_reads) {
    const Variable* root = root_variable(target);
    const bool is_swizzle = target->op == Op::swizzle && target->args[0]->op == Op::variable;
    const LaneSet lanes = is_swizzle ? through_swizzle(target, all_lanes(target->type)) : all_lanes(root->type);
    make_live(root, also_reads ? lanes : 0);
    State& state = states_[root];
    state.is_written = true;
    if (!also_reads && block && state.home == block && (is_swizzle || target->op == Op::variable)) state.live &= ~lanes;
    for (; is_access(target->op); target = target->args[0]) {
      if (target->op == Op::index) demand(target->args[1], 1);
    }
  }

  bool keep_evaluation(Stmt* stmt, const Block& block) {
    Expr* expr = stmt->expr;
    if (expr->op != Op::assign && expr->op != Op::call && !has_effects(expr)) return false;
    // A call that a pass has added, and that is not inlined yet, may write built-ins.
    bool is_needed = expr->op == Op::call && (expr->function->may_discard || expr->function->touches_engine);
    for_each_target(expr, [&](const Expr* target) { is_needed |= wanted_lanes(target) != 0; });
    if (!is_needed && std::none_of(expr->args.begin(), expr->args.end(), has_effects)) return false;
    if (expr->op != Op::assign) {
      demand_operands(expr, all_lanes(expr->type), &block);
      return true;
    }
    const LaneSet lanes = wanted_lanes(expr->args[0]);
    // A compound assignment leaves the same lanes live.
    write(expr->args[0], expr->compound == Op::assign ? &block : nullptr, false);
    demand(expr->args[1], expr->args[1]->type.is_vector() ? lanes : 1);
    return true;
  }

  bool keep_declaration(Stmt* stmt, const Block& block) {
    State& state = states_[stmt->variable];
    const LaneSet lanes = std::exchange(state.live, 0);
    if (stmt->expr && (lanes != 0 || has_effects(stmt->expr))) {
      if (!is_dry_ && !state.is_mentioned && stmt->expr->op == Op::call) {
        stmt->kind = StmtKind::evaluate;
        stmt->variable = nullptr;
        return keep_evaluation(stmt, block);
      }
      demand(stmt->expr, lanes != 0 ? lanes : all_lanes(stmt->expr->type));
      return true;
    }
    if (is_dry_) return false;
    if (zeroes_unset_ && lanes != 0 && !state.is_written) warn_of_unset(build_.module, *stmt->variable, stmt->location);

    stmt->expr =
        lanes != 0 && zeroes_unset_ && stmt->variable->type.is_numeric() ? build_.zero(stmt->variable->type) : nullptr;
    return state.is_mentioned;
  }

  void visit_loop_parts(Stmt* loop) {
    if (loop->expr) demand(loop->expr, 1);
    visit(loop->other);
    visit(loop->body);
  }

  bool keep_loop(Stmt* loop) {
    bool is_needed = false;
    const auto find_purpose = [&](Stmt* stmt) {
      is_needed |= stmt->kind == StmtKind::exit || stmt->kind == StmtKind::discard;
    };
    walk_statements(loop->body, find_purpose);
    walk(loop, [&](const Expr* expr) {
      is_needed |= expr->op == Op::call && expr->function->may_discard;
      for_each_target(expr, [&](const Expr* target) { is_needed |= wanted_lanes(target) != 0; });
    });
    if (!is_needed) return false;
    const bool was_dry = std::exchange(is_dry_, true);
    constexpr int max_exact_depth = 3;  // each level multiplies the work
    if (++loop_depth_ > max_exact_depth) {
      walk(loop, [&](const Expr* expr) {
        if (expr->op == Op::variable) make_live(expr->variable, all_lanes(expr->type));
      });
    } else {
      for (bool has_grown = true; has_grown;) {
        const auto start = static_cast<ptrdiff_t>(gains_.size());
        visit_loop_parts(loop);
        has_grown =
            std::any_of(gains_.begin() + start, gains_.end(), [](const State* state) { return state->live != 0; });
      }
    }
    is_dry_ = was_dry;
    if (!is_dry_ || loop_depth_ > max_exact_depth) visit_loop_parts(loop);
    --loop_depth_;
    return true;
  }

  bool keep(Stmt* stmt, const Block& block) {
    if (stmt->kind == StmtKind::evaluate) return keep_evaluation(stmt, block);
    if (stmt->kind == StmtKind::declare) return keep_declaration(stmt, block);
    if (stmt->is_loop()) return keep_loop(stmt);
    const bool has_else = visit(stmt->other);
    const bool has_then = visit(stmt->body);
    if (stmt->kind == StmtKind::branch && !has_then && !has_else && !has_effects(stmt->expr)) return false;
    if (stmt->expr) demand(stmt->expr, all_lanes(stmt->expr->type));
    return true;
  }

  /// Returns whether anything in the block is needed.
  bool visit(Block& block) {
    for (const Stmt* stmt : block) {
      if (stmt->kind == StmtKind::declare) states_[stmt->variable].home = &block;
    }
    Stmt* following = nullptr;
    for (auto each = block.rbegin(); each != block.rend(); ++each) {
      if (keep(*each, block)) {
        following = *each;
      } else if (!is_dry_) {
        if (following && !following->follows_gap) pass_on_heading(*each, following);
        *each = nullptr;
      }
    }
    std::erase(block, nullptr);
    return following != nullptr;
  }

  /// The comment on a dead statement goes with it, unless it heads a paragraph or the statement was not the author's.
  void pass_on_heading(const Stmt* dead, Stmt* following) {
    const bool is_heading = dead->kind == StmtKind::declare && (dead->follows_gap || dead->variable->is_temporary);
    if (is_heading && following->comment.empty()) following->comment = dead->comment;
    following->follows_gap = dead->follows_gap;
  }

  Builder build_;
  bool zeroes_unset_;
  bool is_dry_ = false;  // finding a loop's live variables, and changing nothing
  int loop_depth_ = 0;
  VariableMap<State> states_;
  std::vector<const State*> gains_;
  std::vector<const Variable*> builtins_;
};

}  // namespace

void warn_of_unset(Module& module, const Variable& variable, Location location) {
  report(module.diagnostics,
         {Severity::warning, "unset-value", fmt::format("{}: {}", variable.name, diagnostic_summary("unset-value")),
          module.origin(location)});
}

std::vector<const Variable*> remove_dead_code(Module& module, Function& function, bool zeroes_unset) {
  return DeadCodeRemover(module, zeroes_unset).run(function);
}

}  // namespace shaderferry::lower

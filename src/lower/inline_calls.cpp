#include "lower/inline_calls.h"

#include <algorithm>
#include <utility>

#include "ir/cloner.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

bool has_return(const Block& block) {
  return std::any_of(block.begin(), block.end(), [](const Stmt* stmt) {
    return stmt->kind == StmtKind::exit || has_return(stmt->body) || has_return(stmt->other);
  });
}

bool always_returns(const Block& block) {
  return std::any_of(block.begin(), block.end(), [](const Stmt* stmt) {
    return stmt->kind == StmtKind::exit ||
           (stmt->kind == StmtKind::branch && always_returns(stmt->body) && always_returns(stmt->other));
  });
}

/// Rearranges a block so that nothing runs after any of its returns. It keeps its meaning even if this fails.
bool move_returns_to_end(Module& module, Block& block, int depth = 0) {
  constexpr int max_depth = 12;
  const auto first = std::find_if(block.begin(), block.end(), [](const Stmt* stmt) {
    return stmt->kind == StmtKind::exit || has_return(stmt->body) || has_return(stmt->other);
  });
  if (first == block.end()) return true;
  Stmt* stmt = *first;
  if (stmt->kind != StmtKind::exit && (stmt->kind != StmtKind::branch || depth > max_depth)) return false;
  const std::span<Stmt*> rest(first + 1, block.end());
  if (stmt->kind == StmtKind::branch && !rest.empty()) {
    const bool then_goes_on = !always_returns(stmt->body);
    const bool else_goes_on = !always_returns(stmt->other);
    if (then_goes_on && else_goes_on) {
      if (rest.size() > 1 || rest[0]->kind != StmtKind::exit) return false;
      stmt->body.push_back(Cloner(module).clone(rest[0]));
    }
    Block& open = else_goes_on ? stmt->other : stmt->body;
    if (then_goes_on || else_goes_on) open.insert(open.end(), rest.begin(), rest.end());
  }
  block.erase(first + 1, block.end());
  return move_returns_to_end(module, stmt->body, depth + 1) && move_returns_to_end(module, stmt->other, depth + 1);
}

bool is_fixed_path(const Expr* expr) {
  const Variable* root = root_variable(expr);
  return root && root->is_local() &&
         !contains(expr, [&](const Expr* each) { return each->op == Op::variable && !each->is(root); });
}

}  // namespace

bool Inliner::prepare(Function* callee) {
  if (const auto found = can_inline_.find(callee); found != can_inline_.end()) return found->second;
  inline_calls(callee->body);
  return can_inline_.emplace(callee, move_returns_to_end(build_.module, callee->body)).first->second;
}

Expr* Inliner::substitute(const Expr* call, bool may_repeat_arguments) {
  const Function& callee = *call->function;
  if (callee.body.size() != 1 || callee.body[0]->kind != StmtKind::exit || !callee.body[0]->expr) return nullptr;
  Expr* result = callee.body[0]->expr;
  if (has_effects(result)) return nullptr;
  Cloner cloner(build_.module);
  for (size_t i = 0; i < call->args.size(); ++i) {
    const Expr* arg = call->args[i];
    int uses = 0;
    walk(result, [&](const Expr* each) { uses += each->is(callee.parameters[i]); });
    const bool may_repeat = is_cheap(arg) ? node_count(arg) < 16 : may_repeat_arguments;
    if (has_effects(arg) || (uses > 1 && !may_repeat)) return nullptr;
    cloner.replace(callee.parameters[i], arg);
  }
  return cloner.clone(result);
}

Expr* Inliner::paste(const Expr* call, Block& before) {
  const Function& callee = *call->function;
  Cloner cloner(build_.module);
  std::vector<Stmt*> copies_back;
  for (size_t i = 0; i < call->args.size(); ++i) {
    const Variable* parameter = callee.parameters[i];
    Expr* arg = call->args[i];
    const auto shares_root = [&](const Expr* other) {
      return other != arg && root_variable(other) == root_variable(arg);
    };
    const bool is_by_reference =
        parameter->direction != Direction::in && is_fixed_path(arg) &&
        (arg->op == Op::member || std::none_of(call->args.begin(), call->args.end(), shares_root));
    if (is_by_reference || parameter->type.is_opaque()) {
      cloner.replace(parameter, arg);
      continue;
    }
    Variable* copy = build_.temporary(parameter->name, parameter->type);
    cloner.replace(parameter, build_.read(copy));
    before.push_back(build_.declare(copy, parameter->direction == Direction::out ? nullptr : arg));
    if (parameter->direction != Direction::in)
      copies_back.push_back(build_.store(build_.clone(arg), build_.read(copy)));
  }

  Variable* result = callee.result.is_void() ? nullptr : build_.temporary("result", callee.result);
  if (result) before.push_back(build_.declare(result, nullptr));
  Block body = cloner.clone(callee.body);
  walk_blocks(body, [&](Block& block) {
    if (block.empty() || block.back()->kind != StmtKind::exit) return;
    if (!result) return block.pop_back();
    block.back()->kind = StmtKind::evaluate;
    block.back()->expr = build_.assign(build_.read(result), block.back()->expr);
  });
  before.insert(before.end(), body.begin(), body.end());
  before.insert(before.end(), copies_back.begin(), copies_back.end());
  return result ? build_.read(result) : build_.integer(0);
}

void Inliner::rewrite(Expr*& expr, Block* before) {
  walk(expr, [&](Expr*& each) {
    if (each->op != Op::call || !each->function->is_inlined || !prepare(each->function)) return;
    if (Expr* value = substitute(each, before == nullptr)) {
      each = value;
    } else if (before) {
      each = paste(each, *before);
    }
  });
}

void Inliner::inline_calls(Block& block) {
  Block result = build_.module.make_block();
  result.reserve(block.size());
  for (Stmt* stmt : block) {
    const size_t start = result.size();
    if (stmt->expr) rewrite(stmt->expr, stmt->is_loop() ? nullptr : &result);
    if (!stmt->body.empty()) inline_calls(stmt->body);
    if (!stmt->other.empty()) inline_calls(stmt->other);
    if (result.size() > start) move_heading(build_.module, stmt, result[start]);
    if (stmt->kind != StmtKind::evaluate || stmt->expr->op != Op::constant) result.push_back(stmt);
  }
  block = std::move(result);
}

}  // namespace shaderferry::lower

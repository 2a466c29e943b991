// Moves a declaration down to the first assignment:
//
//   float a; /* ... */ a = b;   ->   /* ... */ float a = b;
#include <algorithm>

#include "ir/builder.h"
#include "ir/headings.h"
#include "ir/questions.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {
using namespace ir;

void join_declarations(Module& module, Function& function) {
  const Builder build(module);
  walk_blocks(function.body, [&](Block& block) {
    const auto is_bare = [](const Stmt* stmt) {
      return stmt->kind == StmtKind::declare &&
             (!stmt->expr || (stmt->variable->is_temporary && uniform_number(stmt->expr)));
    };
    if (std::none_of(block.begin(), block.end(), is_bare)) return;
    VariableMap<Stmt*> waiting;
    Block result = module.make_block();
    const Stmt* removed = nullptr;
    for (Stmt* stmt : block) {
      if (removed) move_comments(module, std::exchange(removed, nullptr), stmt);
      if (is_bare(stmt)) {
        removed = waiting[stmt->variable] = stmt;
        continue;
      }
      const size_t start = result.size();
      const auto release = [&](const Expr* expr) {
        Stmt** declaration = expr->op == Op::variable ? waiting.find(expr->variable) : nullptr;
        if (declaration && *declaration)
          result.push_back(build.declare((*declaration)->variable, (*declaration)->expr));
        if (declaration) *declaration = nullptr;
      };
      Expr* expr = stmt->expr;
      if (stmt->kind == StmtKind::evaluate && expr->op == Op::assign && expr->compound != Op::assign &&
          expr->args[0]->op == Op::variable) {
        const Stmt* first = waiting[expr->args[0]->variable];
        if (first && first->expr)
          stmt->expr = build.assign(
              expr->args[0],
              simplify_node(module, build.binary(expr->compound, build.clone(first->expr), expr->args[1])));
      }
      Variable* target = stmt->kind == StmtKind::evaluate ? assigned_variable(stmt) : nullptr;
      if (target) walk(assigned_value(stmt), release);
      if (target && waiting[target]) {
        waiting[target] = nullptr;
        stmt->expr = assigned_value(stmt);
        stmt->kind = StmtKind::declare;
        stmt->variable = target;
      } else if (!target) {
        walk(stmt, release);
      }
      // Nothing may come between a loop and its counter.
      const bool has_header =
          start > 0 && stmt->kind == StmtKind::for_loop && result[start - 1]->variable == stmt->variable;
      if (has_header) {
        std::rotate(result.begin() + static_cast<ptrdiff_t>(start) - 1, result.begin() + static_cast<ptrdiff_t>(start),
                    result.end());
      } else if (result.size() > start) {
        move_heading(module, stmt, result[start]);
      }
      result.push_back(stmt);
    }
    block = std::move(result);
  });
}

}  // namespace shaderferry::lower

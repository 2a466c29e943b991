#include "lower/usage.h"

#include <algorithm>

#include "ir/questions.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;

namespace {

class UsageFinder {
 public:
  void visit(const Block& block) {
    ++block_depth_;
    for (Stmt* stmt : block) {
      if (stmt->is_loop()) loop_ends_.push_back(position_ + position_count(stmt));
      if (stmt->expr) visit(stmt->expr, stmt->kind == StmtKind::evaluate, false);
      if (stmt->kind == StmtKind::declare) {
        Usage& usage = usages[stmt->variable];
        usage.declaration = stmt;
        usage.loop_depth = static_cast<int>(loop_ends_.size());
        usage.block_depth = block_depth_;
      }
      position_ += 2;
      if (!stmt->body.empty()) visit(stmt->body);
      if (!stmt->other.empty()) visit(stmt->other);
      if (stmt->is_loop()) loop_ends_.pop_back();
    }
    --block_depth_;
  }

  Usages usages;

 private:
  Usage& mention(const Variable* variable) {
    Usage& usage = usages[variable];
    usage.first_mention = std::min(usage.first_mention, position_);
    usage.last_mention = position_;
    return usage;
  }

  void read(const Variable* variable, bool is_swizzled) {
    Usage& usage = mention(variable);
    ++usage.reads;
    usage.whole_reads += !is_swizzled;
    const bool is_repeated = static_cast<int>(loop_ends_.size()) > usage.loop_depth;
    usage.is_read_in_inner_loop |= is_repeated;
    usage.is_read_in_inner_block |= block_depth_ > usage.block_depth;
    usage.last_read = std::max(usage.last_read, is_repeated ? loop_ends_[usage.loop_depth] : position_);
  }

  void write(const Expr* target, bool is_last, bool also_reads) {
    const Variable* root = root_variable(target);
    Usage& usage = mention(root);
    usage.writes.push_back(position_ + is_last);
    const bool is_swizzled = target->op == Op::swizzle && target->args[0]->op == Op::variable;
    for (int i = 0; i < (is_swizzled ? target->type.width : 4); ++i)
      usage.written_lanes |= 1 << (is_swizzled ? target->lanes[i] : i);
    if (also_reads) read(root, is_swizzled);
    for (; is_access(target->op); target = target->args[0]) {
      if (target->op == Op::index) visit(target->args[1], false, false);
    }
  }

  void visit(const Expr* expr, bool is_statement, bool is_swizzled) {
    if (expr->op == Op::variable) return read(expr->variable, is_swizzled);
    if (expr->op == Op::assign) {
      visit(expr->args[1], false, false);
      return write(expr->args[0], is_statement, expr->compound != Op::assign || !is_statement);
    }
    for (size_t i = 0; i < expr->args.size(); ++i) {
      const Direction direction = expr->op == Op::call ? expr->function->parameters[i]->direction : Direction::in;
      if (direction == Direction::in) {
        visit(expr->args[i], false, expr->op == Op::swizzle);
      } else {
        write(expr->args[i], false, direction == Direction::inout);
        usages[root_variable(expr->args[i])].is_written_by_call = true;
      }
    }
  }

  int position_ = 0;
  int block_depth_ = 0;
  std::vector<int> loop_ends_;
};

}  // namespace

bool Usage::is_written_between(int after, int up_to) const {
  const auto next = std::upper_bound(writes.begin(), writes.end(), after);
  return next != writes.end() && *next <= up_to;
}

Usages find_usages(const Function& function) {
  UsageFinder finder;
  finder.visit(function.body);
  return std::move(finder.usages);
}

int position_count(const Stmt* stmt) {
  int count = 2;
  for (const Stmt* inner : stmt->body) count += position_count(inner);
  for (const Stmt* inner : stmt->other) count += position_count(inner);
  return count;
}

}  // namespace shaderferry::lower

// A struct between stages that cannot be split still loses the members that nothing reads.
#include <algorithm>
#include <map>

#include "ir/questions.h"
#include "ir/variable_map.h"
#include "ir/walk.h"
#include "lower/passes.h"

namespace shaderferry::lower {
using namespace ir;
namespace {

/// For each plumbing struct in use, which members are read.
using MemberUse = std::map<Struct*, std::vector<bool>>;

void note_member_reads(const Expr* expr, bool is_only_written, MemberUse& use) {
  if (Struct* record = expr->type.record; record && record->is_plumbing) use.try_emplace(record, record->fields.size());
  for (size_t i = 0; i < expr->args.size(); ++i)
    note_member_reads(expr->args[i], is_only_written && i == 0 && is_access(expr->op), use);
  if (expr->op == Op::member && !is_only_written && expr->args[0]->type.record->is_plumbing)
    use[expr->args[0]->type.record][expr->field] = true;
}

bool is_plain_store(const Stmt* stmt) {
  return stmt->kind == StmtKind::evaluate && stmt->expr->op == Op::assign && !has_effects(stmt->expr->args[0]) &&
         !has_effects(stmt->expr->args[1]);
}

}  // namespace

bool remove_unread_members(Module& module) {
  if (module.structs.empty()) return false;
  const std::vector<Function*> functions = reachable_functions(module);
  MemberUse use;
  for (const Function* function : functions) {
    walk_statements(function->body, [&](const Stmt* stmt) {
      if (is_plain_store(stmt)) note_member_reads(stmt->expr->args[0], true, use);
      if (stmt->expr) note_member_reads(is_plain_store(stmt) ? stmt->expr->args[1] : stmt->expr, false, use);
    });
  }
  for (auto& [record, is_read] : use) {  // Godot has no empty structs
    if (!is_read.empty() && std::count(is_read.begin(), is_read.end(), true) == 0) is_read[0] = true;
  }
  std::erase_if(use,
                [](const auto& entry) { return std::count(entry.second.begin(), entry.second.end(), false) == 0; });
  if (use.empty()) return false;

  const auto is_unread = [&](const Expr* expr) {
    const auto found = expr->op == Op::member ? use.find(expr->args[0]->type.record) : use.end();
    return found != use.end() && !found->second[expr->field];
  };
  const auto keep_read = [](auto& items, const std::vector<bool>& is_read) {
    size_t kept = 0;
    for (size_t i = 0; i < is_read.size(); ++i) {
      if (is_read[i]) items[kept++] = items[i];
    }
    return kept;
  };
  for (Function* function : functions) {
    walk_blocks(function->body, [&](Block& block) {
      std::erase_if(block,
                    [&](const Stmt* stmt) { return is_plain_store(stmt) && contains(stmt->expr->args[0], is_unread); });
    });
    walk(function->body, [&](Expr* expr) {
      const auto found = use.find(expr->op == Op::member ? expr->args[0]->type.record : expr->type.record);
      if (found == use.end()) return;
      const std::vector<bool>& is_read = found->second;
      if (expr->op == Op::member)
        expr->field = static_cast<int>(std::count(is_read.begin(), is_read.begin() + expr->field, true));
      if (expr->op == Op::construct && expr->type.is_struct())
        expr->args = expr->args.first(keep_read(expr->args, is_read));
    });
  }
  for (auto& [record, is_read] : use) record->fields.resize(keep_read(record->fields, is_read));
  return true;
}

}  // namespace shaderferry::lower

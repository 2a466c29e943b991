// Forms that Godot 3's parser let through and Godot 4's refuses.
#include <fmt/core.h>

#include <algorithm>

#include "godot3/shader/upgrade.h"

namespace shaderferry::godot3 {
namespace {

/// `for (i = 0; ...)` becomes `i = 0; for (; ...)`.
void hoist_loop_starts(Edits& edits, const Statement& statement, bool is_in_block) {
  if (statement.start_assignment_end > 0) {
    edits.remove_forward({statement.range.first, statement.range.first + 1});
    edits.replace(statement.start_assignment_end, "; for (;");
    if (!is_in_block) edits.wrap(statement.range, "{ ", " }");
  }
  for (const Statement& child : statement.children)
    hoist_loop_starts(edits, child, statement.kind == Statement::Kind::block);
}

/// A varying may be no `out` argument, and a particles shader may have none. vertex() works on a local instead.
void replace_varying(Upgrade& upgrade, const Symbol& varying, const std::vector<const Expression*>& uses) {
  const Syntax& syntax = upgrade.syntax;
  const bool is_removed = syntax.shader_type == "particles";
  const auto is_argument = [](const Expression* use) {
    return is_written(*use) && whole_access(*use).parent->kind == Expression::Kind::call;
  };
  if (is_removed) upgrade.edits.remove(varying.declaration);
  if (uses.empty() || (!is_removed && std::none_of(uses.begin(), uses.end(), is_argument))) return;
  FunctionUpgrade& vertex = upgrade.processor("vertex");
  const std::string local = upgrade.fresh_name(fmt::format("own_{}", varying.name));
  const std::string size = varying.token + 1 < varying.declaration.last
                               ? Edits(syntax).text({varying.token + 1, varying.declaration.last - 1})
                               : "";
  vertex.prologue.push_back(fmt::format("{} {}{};", syntax.tokens[varying.token - 1].text, local, size));
  for (const Expression* use : uses) vertex.edits.replace(use->token, local);
  if (!is_removed) vertex.epilogue.push_back(fmt::format("{} = {};", upgrade.name_of(varying), local));
}

}  // namespace

void upgrade_lenient_forms(Upgrade& upgrade) {
  const Syntax& syntax = upgrade.syntax;
  std::map<const Symbol*, std::vector<const Expression*>> uses_in_vertex;
  for (FunctionUpgrade& copy : upgrade.functions) {
    hoist_loop_starts(copy.edits, copy.function->body, true);
    for (const Expression* each : copy.function->expressions) {
      if (copy.name == "vertex" && each->symbol) uses_in_vertex[each->symbol].push_back(each);
    }
  }
  for (const Symbol& symbol : syntax.symbols) {
    if (symbol.kind == Symbol::Kind::varying) replace_varying(upgrade, symbol, uses_in_vertex[&symbol]);
  }
}

}  // namespace shaderferry::godot3

#include "godot3/shader/print.h"

#include <fmt/core.h>

#include "base/text.h"

namespace shaderferry::godot3 {
namespace {

std::string indented_lines(const std::vector<std::string>& lines, std::string_view indent) {
  std::string text;
  for (const std::string& line : lines) text += fmt::format("\n{}{}", indent, line);
  return text;
}

/// The indentation of the first statement that has any.
std::string_view body_indent(const Syntax& syntax) {
  for (const Function& function : syntax.functions) {
    const std::string_view space = syntax.tokens[function.body.range.first + 1].space;
    const size_t start = space.find_last_not_of(" \t");
    if (start != std::string_view::npos && space[start] == '\n' && start + 1 < space.size())
      return space.substr(start + 1);
  }
  return "\t";
}

void rename_symbols(const Upgrade& upgrade, Edits& edits, Range range) {
  for (int token = range.first; token <= range.last; ++token) {
    const auto renamed = upgrade.new_names.find(upgrade.syntax.symbol_at[token]);
    if (renamed != upgrade.new_names.end() && !edits.is_replaced(token)) edits.replace(token, renamed->second);
  }
}

std::string print_function(const Upgrade& upgrade, FunctionUpgrade& copy, std::string_view indent) {
  const std::string prologue = indented_lines(copy.prologue, indent);
  const std::string epilogue = indented_lines(copy.epilogue, indent);
  if (!copy.function) return fmt::format("void {}() {{{}{}\n}}", copy.name, prologue, epilogue);
  const Function& function = *copy.function;
  if (!copy.unused_reason.empty()) {
    return fmt::format("// Godot 3 ignores this function, since {}. Godot 4 would not.\n// {}\n", copy.unused_reason,
                       replace_all(Edits(upgrade.syntax).text(function.range), "\n", "\n// "));
  }
  copy.edits.replace(function.symbol->token, copy.name);
  rename_symbols(upgrade, copy.edits, function.range);
  copy.edits.add_below(function.body.range.first, prologue);
  copy.edits.add_above(function.body.range.last, epilogue);
  return copy.edits.text(function.range);
}

}  // namespace

std::string print(Upgrade& upgrade) {
  const Syntax& syntax = upgrade.syntax;
  const int end = static_cast<int>(syntax.tokens.size()) - 1;
  const std::string_view indent = body_indent(syntax);

  std::string additions = upgrade.declarations.empty() ? "" : "\n" + indented_lines(upgrade.declarations, "");
  for (const std::string& helper : upgrade.helpers()) additions += "\n\n" + helper;
  std::string last_addition;
  std::map<const Function*, std::string> printed;
  for (FunctionUpgrade& copy : upgrade.functions) {
    std::string& text = copy.function ? printed[copy.function] : copy.name == "fragment" ? last_addition : additions;
    if (!copy.function || !text.empty()) text += "\n\n";
    text += print_function(upgrade, copy, indent);
  }
  for (auto& [function, text] : printed) upgrade.edits.replace(function->range, std::move(text));
  rename_symbols(upgrade, upgrade.edits, {0, end});
  upgrade.edits.add_below((syntax.functions.empty() ? end : syntax.functions.front().range.first) - 1, additions);
  upgrade.edits.add_below(end - 1, last_addition);
  return std::string(syntax.tokens.front().space) + upgrade.edits.text({0, end});
}

}  // namespace shaderferry::godot3

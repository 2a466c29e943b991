// Godot 3 compiles each float literal to six significant digits, and Godot 4 keeps them all. That shows only where
// fract(), floor() or mod() magnify it, as in a hash: with 43758.5453 in place of 43758.5, noise has another pattern.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.h"
#include "godot3/shader/upgrade.h"
#include "godot3/shader/vocabulary.h"

namespace shaderferry::godot3 {
namespace {

bool magnifies_rounding(const Function& function) {
  return std::any_of(function.calls.begin(), function.calls.end(), [](const Expression* call) {
    return call->text == "fract" || call->text == "floor" || call->text == "mod";
  });
}

void respell_literals(Upgrade& upgrade, Edits& edits, Range range, bool is_rounded) {
  for (int index = range.first; index <= range.last; ++index) {
    const hlsl::Token& token = upgrade.syntax.tokens[index];
    const std::string text(token.text);
    const size_t point = text.find_first_of(".eEf");
    if (token.kind != hlsl::TokenKind::number || point == std::string::npos || text.starts_with("0x")) continue;
    if (edits.is_replaced(index)) continue;
    const float value = std::strtof(text.c_str(), nullptr);
    const float rounded = std::strtof(fmt::format("{:.6g}", value).c_str(), nullptr);
    if (is_rounded && rounded != value) {
      edits.replace(index, float_text(rounded));
      upgrade.note("godot3-literals",
                   "Numbers in functions that may make noise are cut to the six digits that Godot 3 used.", index);
    } else if (is_whole_float(text)) {
      edits.replace(index, float_text(value));
    }
  }
}

}  // namespace

void upgrade_literals(Upgrade& upgrade) {
  std::set<const Symbol*> magnified;
  for (FunctionUpgrade& copy : upgrade.functions) {
    if (!copy.function) continue;
    const Range range = copy.function->range;
    const bool is_rounded = magnifies_rounding(*copy.function);
    respell_literals(upgrade, copy.edits, range, is_rounded);
    const auto symbols = upgrade.syntax.symbol_at.begin();
    if (is_rounded) magnified.insert(symbols + range.first, symbols + range.last);
  }
  for (const Symbol& symbol : upgrade.syntax.symbols) {
    if (!symbol.is_global_variable()) continue;
    const bool is_rounded = symbol.kind == Symbol::Kind::constant && magnified.contains(&symbol);
    respell_literals(upgrade, upgrade.edits, {symbol.token, symbol.declaration.last}, is_rounded);
  }
}

}  // namespace shaderferry::godot3

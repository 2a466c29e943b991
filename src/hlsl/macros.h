// Macro definitions and their expansion, by the rules of C.
#pragma once

#include <span>
#include <vector>

#include "base/characters.h"
#include "base/hash_map.h"
#include "hlsl/lexer.h"
#include "ir/ir.h"

namespace shaderferry::hlsl {

using Tokens = std::span<const Token>;

struct Macro {
  std::string_view name;
  std::vector<std::string_view> parameters;
  Tokens body;
  bool takes_arguments = false;
  bool is_variadic = false;
  bool is_undefined = false;  // an #undef, which hides the library's macro
};

using Macros = HashMap<std::string_view, Macro>;

/// `line` is what follows `#define`.
Macro parse_macro(Tokens line);

/// The tokens from `first` up to the next line.
Tokens rest_of_line(Tokens tokens, size_t first);

inline ir::Location location_of(const Token& token) { return {token.line, token.column, token.file}; }

/// Throws an Error that underlines `token`.
[[noreturn]] void fail_at(const ir::Module& module, const Token& token, std::string id, std::string message);

/// The library's macros. Nearly all start with a capital and most other names do not, so their first letters are kept.
class LibraryMacros {
 public:
  void add(const Macro& macro) {
    by_name_[macro.name] = &macro;
    initials_.add(macro.name[0]);
  }

  const Macro* find(std::string_view name) const {
    if (name.empty() || !initials_.has(name[0])) return nullptr;
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : found->second;
  }

 private:
  HashMap<std::string_view, const Macro*> by_name_;
  CharacterSet initials_{""};
};

/// The user's macros, if they apply, over the library's.
struct MacroScope {
  const Macros* own = nullptr;
  const LibraryMacros* library = nullptr;

  const Macro* find(std::string_view name) const;
};

/// Appends `input` to `output` with its macros expanded. What a macro gives is located where it was used.
void expand_macros(ir::Module& module, MacroScope scope, Tokens input, std::vector<Token>& output);

}  // namespace shaderferry::hlsl

// Finds the top-level declarations and their names without parsing them, so that only those in use are ever parsed.
#pragma once

#include "hlsl/macros.h"

namespace shaderferry::hlsl {

enum class DeclarationKind : uint8_t { function, variable, type };

struct Declaration {
  DeclarationKind kind;
  std::string_view name;
  Tokens tokens;  // variables that share a statement share these
  bool is_library = false;
  std::string_view owner;  // the struct of which it is a method that is not static
  std::string_view space;  // its namespace, or the struct of which it is a static method
};

struct Declarations {
  std::vector<Declaration> list;
  /// The start of a declaration that is cut short or has a bracket too many, after which nothing was read.
  const Token* broken = nullptr;
};

/// Whether the tokens start the definition of a named struct, class or interface.
bool starts_struct(Tokens tokens);

Declarations find_declarations(Tokens tokens, bool is_library);

}  // namespace shaderferry::hlsl

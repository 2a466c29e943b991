// The structure of a shader in Godot's language, 3 or 4, as ranges over its tokens. Nothing is printed from it:
// the upgrade edits the tokens, so that whatever it does not touch stays as the author wrote it.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "hlsl/lexer.h"

namespace shaderferry::godot3 {

/// Token indices, both included.
struct Range {
  int first = 0;
  int last = 0;
};

struct Function;

struct Symbol {
  enum class Kind { uniform, varying, constant, structure, member, function, parameter, local };

  Kind kind = Kind::local;
  std::string_view name;
  int token = 0;
  bool is_sampler = false;
  bool is_output = false;  // an out or inout parameter
  std::vector<int> hints;  // the tokens that name a uniform's hints
  int hints_end = 0;       // the token that a further hint would follow
  Range declaration;       // of a global: its whole statement
  const Function* function = nullptr;

  bool is_global_variable() const { return kind <= Kind::constant; }
  bool is_local() const { return kind >= Kind::parameter; }
};

struct Expression {
  enum class Kind { name, literal, call, member, index, unary, binary, assignment, conditional, group };

  Kind kind = Kind::name;
  Range range;
  int token = 0;  // the name, the member or the operator
  std::string_view text;
  std::vector<const Expression*> operands;
  const Expression* parent = nullptr;
  const Symbol* symbol = nullptr;  // of a name or a call; null for Godot's own

  bool is_builtin(std::string_view name) const { return kind == Kind::name && !symbol && text == name; }
};

struct Statement {
  enum class Kind { simple, block, branch, loop, selection, return_statement, discard };

  Kind kind = Kind::simple;
  Range range;
  std::vector<const Expression*> builtins;  // those that it names itself, outside its children
  std::vector<Statement> children;
  int start_assignment_end = 0;  // in a `for` that starts with an assignment, the semicolon after it
};

struct Function {
  const Symbol* symbol = nullptr;
  Range range;
  std::vector<const Symbol*> parameters;
  Statement body;
  std::vector<const Expression*> expressions;
  std::vector<const Expression*> builtins;
  std::vector<const Expression*> calls;

  std::vector<const Expression*> uses_of(std::string_view builtin) const;
  bool uses(std::string_view builtin) const { return !uses_of(builtin).empty(); }
  bool writes(std::string_view builtin) const;
};

struct RenderModes {
  Range range;
  std::vector<int> modes;
};

struct Syntax {
  /// Throws Error for text that is not a shader. `source` must outlive the result.
  Syntax(std::string_view source, int first_line);
  Syntax(const Syntax&) = delete;
  Syntax& operator=(const Syntax&) = delete;

  std::vector<hlsl::Token> tokens;
  std::vector<const Symbol*> symbol_at;  // for each token, what it declares or names
  std::string_view shader_type;
  Range shader_type_statement;
  std::vector<RenderModes> render_modes;
  bool has_godot4_statement = false;  // group_uniforms, global uniform...
  std::deque<Symbol> symbols;
  std::deque<Expression> expressions;
  std::deque<Function> functions;

  const Function* find_function(std::string_view name) const;
  bool uses(std::string_view builtin) const;
  bool has_render_mode(std::string_view mode) const;
  Origin origin(int token) const;
};

/// The lexer's tokens, under Godot's rule that a backslash does not continue a comment.
std::vector<hlsl::Token> lex_godot(std::string_view source, int first_line);

/// `name` with the members and indices that follow it.
const Expression& whole_access(const Expression& name);

/// The assignment whose left side is `name` or a part of it.
const Expression* assignment_to(const Expression& name);

bool is_written(const Expression& name);

/// The components of a vector that this use reaches, with x as bit 0.
unsigned components_of(const Expression& name);

/// The operands of `a * b / c` that multiply: a and b. Anything else is its own only factor.
std::vector<const Expression*> factors_of(const Expression& product);

}  // namespace shaderferry::godot3

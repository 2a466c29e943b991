#include "godot3/shader/syntax.h"

#include <algorithm>

namespace shaderferry::godot3 {

std::vector<hlsl::Token> lex_godot(std::string_view source, int first_line) {
  std::string masked(source);
  std::replace(masked.begin(), masked.end(), '\\', '@');
  std::vector<hlsl::Token> tokens = hlsl::lex(masked, first_line);
  for (hlsl::Token& token : tokens) {
    token.text = source.substr(token.text.data() - masked.data(), token.text.size());
    token.space = source.substr(token.space.data() - masked.data(), token.space.size());
  }
  return tokens;
}

std::vector<const Expression*> Function::uses_of(std::string_view builtin) const {
  std::vector<const Expression*> found;
  for (const Expression* use : builtins) {
    if (use->text == builtin) found.push_back(use);
  }
  return found;
}

bool Function::writes(std::string_view builtin) const {
  return std::any_of(builtins.begin(), builtins.end(),
                     [&](auto* use) { return use->text == builtin && is_written(*use); });
}

const Function* Syntax::find_function(std::string_view name) const {
  for (const Function& function : functions) {
    if (function.symbol->name == name) return &function;
  }
  return nullptr;
}

bool Syntax::uses(std::string_view builtin) const {
  return std::any_of(functions.begin(), functions.end(), [&](const Function& each) { return each.uses(builtin); });
}

bool Syntax::has_render_mode(std::string_view mode) const {
  for (const RenderModes& statement : render_modes) {
    for (const int token : statement.modes) {
      if (tokens[token] == mode) return true;
    }
  }
  return false;
}

Origin Syntax::origin(int token) const {
  const hlsl::Token& at = tokens[token];
  return {.line = static_cast<int>(at.line), .column = at.column, .length = static_cast<int>(at.text.size())};
}

const Expression& whole_access(const Expression& name) {
  const Expression* whole = &name;
  while (whole->parent && whole->parent->operands[0] == whole &&
         (whole->parent->kind == Expression::Kind::member || whole->parent->kind == Expression::Kind::index)) {
    whole = whole->parent;
  }
  return *whole;
}

const Expression* assignment_to(const Expression& name) {
  const Expression& whole = whole_access(name);
  const Expression* parent = whole.parent;
  return parent && parent->kind == Expression::Kind::assignment && parent->operands[0] == &whole ? parent : nullptr;
}

bool is_written(const Expression& name) {
  if (assignment_to(name)) return true;
  const Expression& whole = whole_access(name);
  const Expression* parent = whole.parent;
  if (!parent) return false;
  if (parent->kind == Expression::Kind::unary) return parent->text == "++" || parent->text == "--";
  if (parent->kind != Expression::Kind::call) return false;
  const size_t position =
      std::find(parent->operands.begin(), parent->operands.end(), &whole) - parent->operands.begin();
  if (!parent->symbol) return parent->text == "modf" && position == 1;
  const Function* callee = parent->symbol->function;
  return callee && position < callee->parameters.size() && callee->parameters[position]->is_output;
}

unsigned components_of(const Expression& name) {
  if (!name.parent || name.parent->kind != Expression::Kind::member) return 0b1111;
  unsigned components = 0;
  for (const char letter : name.parent->text) components |= 1U << (std::string_view("xyzwrgbastpq").find(letter) % 4);
  return components;
}

std::vector<const Expression*> factors_of(const Expression& product) {
  std::vector<const Expression*> factors;
  const Expression* left = &product;
  for (; left->kind == Expression::Kind::binary && (left->text == "*" || left->text == "/"); left = left->operands[0]) {
    if (left->text == "*") factors.push_back(left->operands[1]);
  }
  factors.push_back(left);
  std::reverse(factors.begin(), factors.end());
  return factors;
}

}  // namespace shaderferry::godot3

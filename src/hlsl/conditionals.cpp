#include "hlsl/conditionals.h"

#include <fmt/format.h>

#include "hlsl/syntax.h"
#include "ir/evaluate.h"

namespace shaderferry::hlsl {
namespace {

/// Evaluates the expression of an #if whose macros are expanded.
class Condition {
 public:
  Condition(const ir::Module& module, const Token& directive, Tokens tokens, MacroScope scope)
      : module_(module), directive_(directive), rest_(tokens), scope_(scope) {}

  double choice() {
    const double condition = binary(1);
    if (!accept("?")) return condition;
    const double yes = choice();
    accept(":");
    const double no = choice();
    return condition != 0 ? yes : no;
  }

 private:
  bool accept(std::string_view text) {
    if (rest_.empty() || rest_[0] != text) return false;
    take();
    return true;
  }

  const Token& take() {
    constexpr int max_tokens = 2000;
    if (rest_.empty() || ++taken_ > max_tokens)
      fail_at(module_, directive_, "syntax", "This condition cannot be read.");
    const Token& token = rest_[0];
    rest_ = rest_.subspan(1);
    return token;
  }

  double operand() {
    if (accept("!")) return operand() == 0;
    if (accept("-")) return -operand();
    if (accept("+")) return operand();
    if (accept("~")) return -operand() - 1;
    if (accept("(")) {
      const double value = choice();
      accept(")");
      return value;
    }
    if (accept("defined")) {
      const bool has_parenthesis = accept("(");
      const Token& name = take();
      if (has_parenthesis) accept(")");
      return scope_.find(name.text) != nullptr;
    }
    const Token& token = take();
    if (token.kind == TokenKind::number) return parse_number(token.text).value_or(Number{}).value;
    if (accept("(")) {  // a macro of a package that is not there
      while (take() != ")") continue;
    }
    return token == "true";
  }

  double binary(int lowest) {
    double left = operand();
    while (!rest_.empty()) {
      const auto found = binary_operator(rest_[0].text);
      if (!found || found->precedence < lowest) break;
      take();
      left = ir::evaluate(found->op, ir::Base::integer, left, binary(found->precedence + 1)).value_or(0);
    }
    return left;
  }

  const ir::Module& module_;
  const Token& directive_;
  Tokens rest_;
  MacroScope scope_;
  int taken_ = 0;
};

}  // namespace

bool Conditionals::holds(Tokens line, MacroScope scope) const {
  if (line[0] == "else") return true;
  if (line[0] == "ifdef" || line[0] == "ifndef") {
    return (line.size() > 1 && scope.find(line[1].text) != nullptr) == (line[0] == "ifdef");
  }
  std::vector<Token> expanded;
  expand_macros(module_, scope, line.subspan(1), expanded);
  return !expanded.empty() && Condition(module_, line[0], expanded, scope).choice() != 0;
}

bool Conditionals::apply(Tokens line, MacroScope scope) {
  const Token& name = line[0];
  if (name == "if" || name == "ifdef" || name == "ifndef") {
    const bool is_taken = is_active() && holds(line, scope);
    open_.push_back({name, is_taken, is_taken || !is_active()});
    return true;
  }
  if (name != "elif" && name != "else" && name != "endif") return false;
  if (open_.empty()) fail_at(module_, name, "syntax", fmt::format("This #{} has no #if.", name.text));
  if (name == "endif") {
    open_.pop_back();
    return true;
  }
  Open& open = open_.back();
  open.is_active = !open.is_settled && holds(line, scope);
  open.is_settled = open.is_settled || open.is_active;
  return true;
}

void Conditionals::finish() const {
  if (!open_.empty()) fail_at(module_, open_.back().directive, "syntax", "This #if has no #endif.");
}

}  // namespace shaderferry::hlsl

// Builds a Syntax and resolves its names. It checks no types: Godot does that, and the upgrade needs none.
#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "godot3/shader/syntax.h"

namespace shaderferry::godot3 {
namespace {

constexpr int max_nesting = 256;

int binary_precedence(std::string_view text) {
  static const std::unordered_map<std::string_view, int> precedences = {
      {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5}, {"==", 6}, {"!=", 6}, {"<", 7},  {">", 7},
      {"<=", 7}, {">=", 7}, {"<<", 8}, {">>", 8}, {"+", 9}, {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10}};
  const auto found = precedences.find(text);
  return found == precedences.end() ? 0 : found->second;
}

class Parser {
 public:
  explicit Parser(Syntax& syntax) : syntax_(syntax) {}

  void parse_shader() {
    expect("shader_type");
    syntax_.shader_type = syntax_.tokens[expect_name()].text;
    syntax_.shader_type_statement = {0, expect(";")};
    scopes_.emplace_back();
    while (peek().kind != hlsl::TokenKind::end) parse_global();
  }

 private:
  using Kind = Expression::Kind;

  class Nesting {
   public:
    explicit Nesting(Parser& parser) : depth_(parser.depth_) {
      if (++depth_ > max_nesting) parser.fail(fmt::format("The code nests more than {} levels deep.", max_nesting));
    }
    ~Nesting() { --depth_; }

   private:
    int& depth_;
  };

  const hlsl::Token& peek(size_t ahead = 0) const {
    return syntax_.tokens[std::min(at_ + ahead, syntax_.tokens.size() - 1)];
  }

  bool is_name(size_t ahead = 0) const { return peek(ahead).kind == hlsl::TokenKind::identifier; }

  bool is_at(std::initializer_list<std::string_view> texts) const {
    return std::find(texts.begin(), texts.end(), peek().text) != texts.end();
  }

  bool accept(std::string_view text) {
    if (peek() != text) return false;
    ++at_;
    return true;
  }

  [[noreturn]] void fail(std::string message) const {
    throw Error("godot-syntax", std::move(message), syntax_.origin(at_));
  }

  [[noreturn]] void fail_expecting(std::string_view wanted) const {
    const bool is_end = peek().kind == hlsl::TokenKind::end;
    fail(fmt::format("Expected {}, but found {}.", wanted,
                     is_end ? "the end of the shader" : fmt::format("'{}'", peek().text)));
  }

  int expect(std::string_view text) {
    if (peek() != text) fail_expecting(fmt::format("'{}'", text));
    return at_++;
  }

  int expect_name() {
    if (!is_name()) fail_expecting("a name");
    return at_++;
  }

  const Symbol* resolve(int token) {
    for (auto scope = scopes_.rbegin(); scope != scopes_.rend(); ++scope) {
      const auto found = scope->find(syntax_.tokens[token].text);
      if (found != scope->end()) return syntax_.symbol_at[token] = found->second;
    }
    return nullptr;
  }

  Symbol& declare(Symbol::Kind kind, int token) {
    Symbol& symbol = syntax_.symbols.emplace_back(Symbol{kind, syntax_.tokens[token].text, token});
    // Members go by name alone, which is enough to rename them.
    Scope& scope = kind == Symbol::Kind::member ? members_ : scopes_.back();
    syntax_.symbol_at[token] = scope[symbol.name] = &symbol;
    return symbol;
  }

  void parse_global() {
    const int first = at_;
    if (accept(";")) return;
    if (accept("render_mode")) return parse_render_modes(first);
    if (accept("struct")) return parse_struct();
    if (is_at({"group_uniforms", "stencil_mode"})) {
      syntax_.has_godot4_statement = true;
      while (peek() != ";" && peek().kind != hlsl::TokenKind::end) ++at_;
      return;
    }
    if (is_at({"global", "instance"}) && peek(1) == "uniform") {
      syntax_.has_godot4_statement = true;
      ++at_;
    }
    const Symbol::Kind kind = accept("uniform")   ? Symbol::Kind::uniform
                              : accept("varying") ? Symbol::Kind::varying
                                                  : Symbol::Kind::constant;
    const Type type = parse_type();
    if (peek(1) == "(") return parse_function(first);
    const std::vector<Symbol*> declared = parse_variables(kind, type);
    for (Symbol* symbol : declared) symbol->declaration = {first, at_ - 1};
  }

  void parse_render_modes(int first) {
    RenderModes statement;
    do {
      statement.modes.push_back(expect_name());
    } while (accept(","));
    statement.range = {first, expect(";")};
    syntax_.render_modes.push_back(std::move(statement));
  }

  void parse_struct() {
    declare(Symbol::Kind::structure, expect_name());
    expect("{");
    while (!accept("}")) parse_variables(Symbol::Kind::member, parse_type());
  }

  struct Type {
    bool is_sampler = false;
    bool is_output = false;
  };

  bool is_at_qualifier() const {
    return is_at({"const", "flat", "smooth", "lowp", "mediump", "highp", "in", "out", "inout"});
  }

  Type parse_type() {
    Type type;
    for (; is_at_qualifier(); ++at_) type.is_output |= is_at({"out", "inout"});
    type.is_sampler = !resolve(at_) && peek().text.find("sampler") != std::string_view::npos;
    expect_name();
    parse_array_size();
    return type;
  }

  void parse_array_size() {
    if (!accept("[")) return;
    if (peek() != "]") parse_expression();
    expect("]");
  }

  std::vector<Symbol*> parse_variables(Symbol::Kind kind, Type type) {
    std::vector<Symbol*> declared;
    do {
      const int name = expect_name();
      parse_array_size();
      std::vector<int> hints = kind == Symbol::Kind::uniform ? parse_hints() : std::vector<int>{};
      const int hints_end = at_ - 1;
      if (accept("=")) parse_expression();
      Symbol& symbol = declare(kind, name);  // only now: in `float a = a;` the second is the outer one
      symbol.is_sampler = type.is_sampler;
      symbol.hints = std::move(hints);
      symbol.hints_end = hints_end;
      declared.push_back(&symbol);
    } while (accept(","));
    expect(";");
    return declared;
  }

  std::vector<int> parse_hints() {
    std::vector<int> hints;
    if (!accept(":")) return hints;
    do {
      hints.push_back(expect_name());
      if (accept("(")) parse_list(")");
    } while (accept(","));
    return hints;
  }

  void parse_function(int first) {
    Function& function = syntax_.functions.emplace_back();
    Symbol& symbol = declare(Symbol::Kind::function, expect_name());
    symbol.function = function_ = &function;
    function.symbol = &symbol;
    scopes_.emplace_back();
    expect("(");
    while (!accept(")")) {
      const Type type = parse_type();
      Symbol& parameter = declare(Symbol::Kind::parameter, expect_name());
      parameter.is_sampler = type.is_sampler;
      parameter.is_output = type.is_output;
      function.parameters.push_back(&parameter);
      parse_array_size();
      if (peek() != ")") expect(",");
    }
    if (peek() != "{") fail_expecting("'{'");
    function.body = parse_statement();
    function.range = {first, at_ - 1};
    scopes_.pop_back();
    function_ = nullptr;
  }

  Statement parse_statement() {
    const Nesting nesting(*this);
    Statement statement{.range = {at_, at_}};
    Statement* outer = std::exchange(statement_, &statement);
    const bool has_scope = is_at({"{", "for"});
    if (has_scope) scopes_.emplace_back();
    statement.kind = parse_statement_parts(statement.children);
    if (has_scope) scopes_.pop_back();
    statement_ = outer;
    statement.range.last = at_ - 1;
    return statement;
  }

  Statement::Kind parse_statement_parts(std::vector<Statement>& children) {
    if (accept("{")) {
      while (!accept("}")) children.push_back(parse_statement());
      return Statement::Kind::block;
    }
    if (accept("if")) {
      parse_condition();
      children.push_back(parse_statement());
      if (accept("else")) children.push_back(parse_statement());
      return Statement::Kind::branch;
    }
    if (accept("for")) {
      expect("(");
      const bool is_assignment = !is_at_declaration() && peek() != ";";
      parse_simple_statement();
      if (is_assignment) statement_->start_assignment_end = at_ - 1;
      parse_list(";");
      parse_list(")");
      children.push_back(parse_statement());
      return Statement::Kind::loop;
    }
    if (accept("do")) {
      children.push_back(parse_statement());
      expect("while");
      parse_condition();
      expect(";");
      return Statement::Kind::loop;
    }
    if (is_at({"while", "switch"})) {
      const bool is_loop = syntax_.tokens[at_++] == "while";
      parse_condition();
      children.push_back(parse_statement());
      return is_loop ? Statement::Kind::loop : Statement::Kind::selection;
    }
    if (accept("return")) {
      parse_list(";");
      return Statement::Kind::return_statement;
    }
    if (accept("discard")) {
      expect(";");
      return Statement::Kind::discard;
    }
    if (accept("case") || accept("default")) {
      parse_list(":");
    } else if (accept("break") || accept("continue")) {
      expect(";");
    } else {
      parse_simple_statement();
    }
    return Statement::Kind::simple;
  }

  void parse_condition() {
    expect("(");
    parse_list(")");
  }

  /// How far ahead the token after `name` or `name[size]` is.
  size_t skip_type() const {
    if (peek(1) != "[") return 1;
    size_t ahead = 2;
    while (peek(ahead) != "]" && peek(ahead) != "[" && peek(ahead).kind != hlsl::TokenKind::end) ++ahead;
    return peek(ahead) == "]" ? ahead + 1 : 1;
  }

  bool is_at_declaration() const { return is_at_qualifier() || (is_name() && is_name(skip_type())); }

  void parse_simple_statement() {
    if (is_at_declaration()) {
      parse_variables(Symbol::Kind::local, parse_type());
    } else {
      parse_list(";");
    }
  }

  std::vector<Expression*> parse_list(std::string_view end) {
    std::vector<Expression*> items;
    if (accept(end)) return items;
    do {
      items.push_back(parse_expression());
    } while (accept(","));
    expect(end);
    return items;
  }

  /// An expression that ends at the token last read.
  Expression* make(Kind kind, int first, int token, const std::vector<Expression*>& operands = {}) {
    Expression& made = syntax_.expressions.emplace_back(
        Expression{kind, {first, at_ - 1}, token, syntax_.tokens[token].text, {operands.begin(), operands.end()}});
    for (Expression* operand : operands) operand->parent = &made;
    if (function_) function_->expressions.push_back(&made);
    return &made;
  }

  Expression* parse_expression() {
    const Nesting nesting(*this);
    Expression* left = parse_binary(1);
    const int token = at_;
    if (accept("?")) {
      Expression* chosen = parse_expression();
      expect(":");
      return make(Kind::conditional, left->range.first, token, {left, chosen, parse_expression()});
    }
    if (!is_at({"=", "+=", "-=", "*=", "/=", "%=", "<<=", ">>=", "&=", "|=", "^="})) return left;
    ++at_;
    return make(Kind::assignment, left->range.first, token, {left, parse_expression()});
  }

  Expression* parse_binary(int lowest) {
    Expression* left = parse_unary();
    for (int precedence = 0; (precedence = binary_precedence(peek().text)) >= lowest;) {
      const int token = at_++;
      left = make(Kind::binary, left->range.first, token, {left, parse_binary(precedence + 1)});
    }
    return left;
  }

  Expression* parse_unary() {
    const int first = at_;
    if (is_at({"-", "+", "!", "~", "++", "--"})) {
      const Nesting nesting(*this);
      ++at_;
      return make(Kind::unary, first, first, {parse_unary()});
    }
    for (Expression* value = parse_primary();;) {
      const int token = at_;
      if (accept(".")) {
        const int member = expect_name();
        const auto found = members_.find(syntax_.tokens[member].text);
        if (found != members_.end()) syntax_.symbol_at[member] = found->second;
        if (accept("(")) expect(")");  // length()
        value = make(Kind::member, first, member, {value});
      } else if (accept("[")) {
        Expression* index = parse_expression();
        expect("]");
        value = make(Kind::index, first, token, {value, index});
      } else if (accept("++") || accept("--")) {
        value = make(Kind::unary, first, token, {value});
      } else {
        return value;
      }
    }
  }

  Expression* parse_primary() {
    const int first = at_;
    if (accept("(")) return make(Kind::group, first, first, parse_list(")"));
    if (accept("{")) return make(Kind::group, first, first, parse_list("}"));
    if (peek().kind == hlsl::TokenKind::number || peek().kind == hlsl::TokenKind::string || is_at({"true", "false"})) {
      return make(Kind::literal, first, at_++);
    }
    if (!is_name()) fail_expecting("a value");
    const bool is_call = peek(skip_type()) == "(";
    const Symbol* symbol = resolve(at_++);
    if (is_call) {
      parse_array_size();
      expect("(");
    }
    Expression* made = is_call ? make(Kind::call, first, first, parse_list(")")) : make(Kind::name, first, first);
    made->symbol = symbol;
    if (function_ && is_call) function_->calls.push_back(made);
    if (statement_ && !is_call && !symbol) {
      function_->builtins.push_back(made);
      statement_->builtins.push_back(made);
    }
    return made;
  }

  using Scope = std::unordered_map<std::string_view, const Symbol*>;

  Syntax& syntax_;
  int at_ = 0;
  int depth_ = 0;
  std::vector<Scope> scopes_;
  Scope members_;
  Function* function_ = nullptr;
  Statement* statement_ = nullptr;
};

}  // namespace

Syntax::Syntax(std::string_view source, int first_line)
    : tokens(lex_godot(source, first_line)), symbol_at(tokens.size()) {
  Parser(*this).parse_shader();
}

}  // namespace shaderferry::godot3

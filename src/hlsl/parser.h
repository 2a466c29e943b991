// Parses and checks one declaration. The work is in the parse_*.cpp files.
#pragma once

#include "base/hash_map.h"
#include "hlsl/unit.h"

namespace shaderferry::hlsl {

class Parser {
 public:
  /// `generic_width` is what `floatN` stands for in library code.
  Parser(Unit& unit, Tokens tokens, bool is_library, int generic_width = 1);

  ir::Function* signature(std::vector<Attribute>& attributes);
  void body(ir::Function& function);
  /// A struct or a typedef.
  ir::Type type_declaration();
  Binding global(std::string_view name);

 private:
  struct Qualifiers {
    bool is_static = false;
    bool is_const = false;
    bool is_inline = false;
    bool is_varying = false;
    bool is_flat = false;
    bool is_in = false;
    bool is_out = false;
    std::vector<Attribute> attributes;
  };

  struct Declarator {
    Token name;
    ir::Type type;  // an array with no stated length has length -1
    std::vector<int> dimensions;
    std::string_view semantic;
  };

  /// Counts one level of nesting for as long as it lives.
  class Nested {
   public:
    explicit Nested(Parser& parser);
    ~Nested() { --nesting_; }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;

   private:
    int& nesting_;
  };

  // Tokens
  const Token& peek(size_t ahead = 0) const { return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : end_; }
  const Token& take() {
    if (at_ == tokens_.size()) fail_at_end();
    const Token& token = tokens_[at_++];
    if (!is_library_ && has_origin(token)) unit_.site = token;
    return token;
  }
  [[gnu::always_inline]] bool accept(std::string_view text) {
    if (peek() != text) return false;
    take();
    return true;
  }
  void expect(std::string_view text);
  const Token& identifier();
  void skip_brackets();
  [[noreturn]] void fail(const Token& token, std::string id, std::string message) const;
  [[noreturn]] void fail_at_end() const;
  /// Runs `parse`, and reports a TypeError at the token that was read last.
  template <typename Parse>
  auto located(Parse parse) {
    try {
      return parse();
    } catch (const TypeError& error) {
      fail(tokens_[at_ > 0 ? at_ - 1 : 0], error.id, error.message);
    }
  }
  /// Whether the user can find it, in a file or as a graph's node.
  bool has_origin(const Token& token) const {
    const ir::File& file = module_.files[token.file];
    return !file.is_ours || !file.line_nodes.empty();
  }
  bool is_ours(const Token& token) const { return is_library_ || module_.files[token.file].is_ours; }
  ir::Location location(const Token& token) const { return location_of(is_library_ ? unit_.site : token); }
  Asker asker() const { return is_library_ ? Asker::library : Asker::user; }

  // Declarations
  bool accept_qualifier(Qualifiers& qualifiers);
  Qualifiers qualifiers();
  std::optional<ir::Type> type_named(const Token& token);
  /// Even if a variable hides it.
  std::optional<ir::Type> any_type_named(const Token& token);
  ir::Type type();
  /// Passes a struct's method, if one is next. It is a declaration of its own.
  bool skip_method();
  ir::Type struct_body(const Token& name);
  Declarator declarator(ir::Type base);
  /// One of a member or typedef, whose dimensions the IR could not keep.
  Declarator plain_declarator(ir::Type base);
  int array_length();
  ir::Expr* initializer(ir::Type& type);
  void initializer_parts(std::vector<ir::Expr*>& parts);
  ir::Variable* parameter();
  Binding define_global(const Qualifiers& qualifiers, Declarator declared);

  // Statements
  bool starts_declaration();
  void statement(ir::Block& block);
  void plain_statement(ir::Block& block);
  void scoped_statement(ir::Block& block);
  void local_declaration(ir::Block& block);
  void expression_statements(ir::Block& block);
  void branch(ir::Block& block);
  void for_loop(ir::Block& block);
  void while_loop(ir::Block& block, ir::StmtKind kind);
  void loop_body(ir::Stmt* loop);
  void switch_statement(ir::Block& block);
  ir::Expr* loop_condition();
  ir::Stmt* emit(ir::Block& block, ir::StmtKind kind, ir::Expr* expr = nullptr);
  void declare_local(std::string_view name, Binding binding);
  void close_scope(size_t size);
  const Binding* find_local(std::string_view name) const;

  // Expressions
  ir::Expr* expression();
  ir::Expr* assignment();
  ir::Expr* conditional();
  ir::Expr* binary(int lowest);
  ir::Expr* unary();
  ir::Expr* postfix();
  ir::Expr* member(ir::Expr* value);
  ir::Expr* primary();
  ir::Expr* number();
  ir::Expr* named_value(const Token& name);
  /// `object` is the struct that a method is called on, and null for a plain function.
  ir::Expr* call(const Token& name, ir::Expr* object);
  ir::Expr* subscript();
  ir::Expr* step(ir::Expr* target, const Token& op, ir::Style style);
  std::vector<ir::Expr*> arguments();
  void count_operator();

  Unit& unit_;
  ir::Module& module_;
  Typing typing_;
  Tokens tokens_;
  size_t at_ = 0;
  Token end_;
  bool is_library_;
  int generic_width_;
  ir::Function* function_ = nullptr;
  HashMap<std::string_view, std::vector<Binding>> locals_;                 // innermost last
  std::vector<std::string_view> declared_names_;                           // in order, for closing scopes
  std::vector<std::pair<std::string_view, ir::Variable*>> past_counters_;  // which HLSL keeps in scope after their loop
  const Declarator* being_initialized_ = nullptr;
  bool is_in_switch_ = false;
  int operators_ = 0;  // in the current expression
};

}  // namespace shaderferry::hlsl

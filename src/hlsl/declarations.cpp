#include "hlsl/declarations.h"

namespace shaderferry::hlsl {
namespace {

class DeclarationScanner {
 public:
  DeclarationScanner(Tokens tokens, bool is_library) : tokens_(tokens), is_library_(is_library) {}

  Declarations scan() {
    int open_buffers = 0;
    while (at_ < tokens_.size() && !result_.broken) {
      start_ = at_;
      if (is(";")) {
        ++at_;
      } else if (is("}") && open_buffers > 0) {
        if (--open_buffers == 0) space_ = {};
        ++at_;
      } else if (is("cbuffer") || is("tbuffer") || is("namespace")) {
        if (is("namespace") && at_ + 1 < tokens_.size()) space_ = tokens_[at_ + 1].text;
        while (at_ < tokens_.size() && tokens_[at_++] != "{") continue;
        ++open_buffers;
      } else {
        scan_declaration();
      }
    }
    return std::move(result_);
  }

 private:
  bool is(std::string_view text, size_t ahead = 0) const {
    return at_ + ahead < tokens_.size() && tokens_[at_ + ahead] == text;
  }

  void give_up() {
    result_.broken = &tokens_[start_];
    at_ = tokens_.size();
  }

  /// Passes one token, or a bracket and all up to its partner.
  void skip() {
    const Token& first = tokens_[at_];
    const std::string_view close = first == "(" ? ")" : first == "[" ? "]" : first == "{" ? "}" : "";
    if (first == "}" || first == "/*") return give_up();
    int depth = close.empty() ? 0 : 1;
    for (++at_; depth > 0 && at_ < tokens_.size(); ++at_) {
      if (tokens_[at_].kind == TokenKind::punctuation)
        depth += tokens_[at_] == first.text ? 1 : tokens_[at_] == close ? -1 : 0;
    }
    if (depth > 0) give_up();
  }

  void add(DeclarationKind kind, std::string_view name) {
    result_.list.push_back({kind, name, tokens_.subspan(start_, at_ - start_), is_library_});
    result_.list.back().space = space_;
  }

  /// A method is a function of its own, which takes the struct first unless it is static.
  void add_methods(std::string_view owner, Tokens members) {
    if (is_inside_struct_) return;
    DeclarationScanner scanner(members, false);
    scanner.is_inside_struct_ = true;
    for (Declaration& member : scanner.scan().list) {
      if (member.kind != DeclarationKind::function) continue;
      (member.tokens[0] == "static" ? member.space : member.owner) = owner;
      result_.list.push_back(member);
    }
  }

  void scan_function() {
    const std::string_view name = tokens_[at_ - 1].text;
    while (at_ < tokens_.size() && !is("{") && !is(";")) skip();
    if (at_ == tokens_.size()) return give_up();
    const bool has_body = is("{");
    skip();
    if (has_body) add(DeclarationKind::function, name);
  }

  /// `NAME(...)` with no type before it is a macro: one that the library expands later, or one that is not defined.
  void scan_macro_use() {
    ++at_;
    const std::string_view first_argument = at_ + 1 < tokens_.size() ? tokens_[at_ + 1].text : "";
    skip();
    if (is(";")) ++at_;
    if (is_library_) add(DeclarationKind::variable, first_argument);
  }

  void scan_declaration() {
    while (is("[")) skip();
    if (is("(", 1)) return scan_macro_use();
    const DeclarationKind kind = is("typedef") ? DeclarationKind::type : DeclarationKind::variable;
    std::vector<std::string_view> names;
    bool is_named = false;
    for (; at_ < tokens_.size(); skip()) {
      if (starts_struct(tokens_.subspan(at_))) {
        const std::string_view name = tokens_[at_ + 1].text;
        while (at_ + 1 < tokens_.size() && !is("{")) ++at_;
        const size_t body = at_ + 1;
        skip();
        if (!is_library_ && at_ > body) add_methods(name, tokens_.subspan(body, at_ - body - 1));
        add(DeclarationKind::type, name);
        if (!is(";", 1)) return;
      }
      if (at_ == start_ || tokens_[at_].kind != TokenKind::punctuation) continue;
      if (is("(") && names.empty()) return scan_function();
      const bool ends_name = is(";") || is(",") || is("=") || is(":") || is("[") || is("{");
      if (ends_name && !is_named && tokens_[at_ - 1].kind == TokenKind::identifier) {
        names.push_back(tokens_[at_ - 1].text);
        is_named = true;
      }
      if (is(",")) is_named = false;
      if (is(";")) break;
    }
    if (at_ == tokens_.size()) return give_up();
    ++at_;
    for (const std::string_view name : names) add(kind, name);
  }

  Tokens tokens_;
  bool is_library_;
  bool is_inside_struct_ = false;
  std::string_view space_;
  size_t start_ = 0;
  size_t at_ = 0;
  Declarations result_;
};

}  // namespace

bool starts_struct(Tokens tokens) {
  return tokens.size() > 2 && (tokens[0] == "struct" || tokens[0] == "class" || tokens[0] == "interface") &&
         tokens[1].kind == TokenKind::identifier && (tokens[2] == "{" || tokens[2] == ":");
}

Declarations find_declarations(Tokens tokens, bool is_library) { return DeclarationScanner(tokens, is_library).scan(); }

}  // namespace shaderferry::hlsl

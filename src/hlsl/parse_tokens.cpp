// How the parser reads tokens and reports faults.
#include <fmt/format.h>

#include <algorithm>

#include "hlsl/parser.h"

namespace shaderferry::hlsl {
using namespace ir;

Parser::Parser(Unit& unit, Tokens tokens, bool is_library, int generic_width)
    : unit_(unit),
      module_(unit.module),
      typing_(unit.module),
      tokens_(tokens),
      is_library_(is_library),
      generic_width_(generic_width) {
  if (!tokens.empty()) end_ = {.line = tokens.back().line, .column = tokens.back().column, .file = tokens.back().file};
}

Parser::Nested::Nested(Parser& parser) : nesting_(parser.unit_.nesting) {
  constexpr int max_nesting = 400;
  if (nesting_ >= max_nesting) parser.fail(parser.peek(), "too-complex", "The code nests more than 400 levels deep.");
  ++nesting_;
}

const Token& Parser::take() {
  if (at_ == tokens_.size()) fail(end_, "syntax", "The code ends too early.");
  const Token& token = tokens_[at_++];
  const File& file = module_.files[token.file];
  if (!is_library_ && (!file.is_ours || !file.line_nodes.empty())) unit_.site = token;
  return token;
}

void Parser::expect(std::string_view text) {
  if (!accept(text)) fail(peek(), "syntax", fmt::format("Expected '{}' but found '{}'.", text, peek().text));
}

const Token& Parser::identifier() {
  if (peek().kind != TokenKind::identifier)
    fail(peek(), "syntax", fmt::format("Expected a name but found '{}'.", peek().text));
  return take();
}

void Parser::skip_brackets() {
  const std::string_view open = take().text;
  const std::string_view close = open == "(" ? ")" : open == "[" ? "]" : open == "<" ? ">" : "}";
  for (int depth = 1; depth > 0;) {
    const Token& token = take();
    depth += token == open ? 1 : token == close ? -1 : 0;
  }
}

void Parser::fail(const Token& token, std::string id, std::string message) const {
  if (is_library_) message += fmt::format(" (in shaderferry's library, near `{}`)", token.text);
  const File& file = module_.files[token.file];
  fail_at(module_, is_library_ || (file.is_ours && file.line_nodes.empty()) ? unit_.site : token, std::move(id),
          std::move(message));
}

}  // namespace shaderferry::hlsl

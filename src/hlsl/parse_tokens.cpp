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

void Parser::fail_at_end() const { fail(end_, "syntax", "The code ends too early."); }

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
  fail_at(module_, !is_library_ && has_origin(token) ? token : unit_.site, std::move(id), std::move(message));
}

}  // namespace shaderferry::hlsl

#include "hlsl/lexer.h"

#include <algorithm>

#include "base/characters.h"
#include "base/text.h"

namespace shaderferry::hlsl {
namespace {

class Lexer {
 public:
  Lexer(std::string_view source, uint32_t first_line) : source_(source), line_(first_line) {}

  void read(Token& token) {
    const size_t space_start = at_;
    // Most tokens follow one space or none.
    at_ += peek() == ' ';
    const bool has_line_end = may_be_space(peek()) && skip_space();
    token.starts_line = has_line_end || space_start == 0;
    token.space = {source_.data() + space_start, at_ - space_start};
    token.line = line_;
    token.column = static_cast<uint16_t>(std::min<size_t>(at_ - line_start_ + 1, UINT16_MAX));
    const size_t start = at_;
    token.kind = scan();
    token.text = {source_.data() + start, at_ - start};
  }

 private:
  char peek(size_t ahead = 0) const { return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0'; }

  static bool may_be_space(char c) { return static_cast<signed char>(c) <= ' ' || c == '/' || c == '\\'; }

  void pass_line_end() {
    line_start_ = ++at_;
    ++line_;
  }

  /// Passes a backslash that ends its line. Editors leave blanks after one, and Unity accepts them.
  bool skip_line_join() {
    const size_t end = source_.find_first_not_of(" \t\r", at_ + 1);
    if (end == std::string_view::npos || source_[end] != '\n') return false;
    at_ = end;
    pass_line_end();
    return true;
  }

  void skip_line_comment() {
    for (;;) {
      at_ = std::min(source_.find('\n', at_), source_.size());
      // In Shift-JIS and GBK the byte of a backslash is also the second half of a letter.
      if (at_ == source_.size() || source_[at_ - 1] != '\\' || !is_ascii(source_[at_ - 2])) return;
      pass_line_end();
    }
  }

  bool skip_block_comment() {
    const size_t end = source_.find("*/", at_ + 2);
    if (end == std::string_view::npos) return false;
    while (at_ < end + 2) {
      if (peek() == '\n') {
        pass_line_end();
      } else {
        ++at_;
      }
    }
    return true;
  }

  /// Returns whether a line ended.
  bool skip_space() {
    bool has_line_end = false;
    for (;;) {
      const char c = peek();
      if (c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v') {
        ++at_;
      } else if (c == '\n') {
        pass_line_end();
        has_line_end = true;
      } else if (c == '/' && peek(1) == '/') {
        skip_line_comment();
      } else if ((c == '/' && peek(1) == '*' && skip_block_comment()) || (c == '\\' && skip_line_join())) {
        continue;
      } else if (const size_t length = is_ascii(c) ? 0 : unicode_space_length(source_.substr(at_))) {
        at_ += length;
      } else {
        return has_line_end;
      }
    }
  }

  /// Names may hold letters outside ASCII.
  void scan_word() {
    for (;; ++at_) {
      at_ = std::find_if_not(source_.begin() + at_, source_.end(), [](char c) { return is_word_character(c); }) -
            source_.begin();
      if (is_ascii(peek()) || unicode_space_length(source_.substr(at_))) return;
    }
  }

  void scan_digits() {
    while (is_digit(peek())) ++at_;
  }

  void scan_number() {
    scan_digits();
    // In "1.xxx" the point starts a swizzle; in "1.f" and "1.e3" it does not.
    if (peek() == '.' && std::string_view("xyzwrgba").find(peek(1)) == std::string_view::npos) {
      ++at_;
      scan_digits();
      if (source_.substr(at_).starts_with("#INF")) ++at_;
    }
    if ((peek() == 'e' || peek() == 'E') && (peek(1) == '-' || peek(1) == '+') && is_digit(peek(2))) at_ += 2;
    while (is_word_character(peek())) ++at_;
  }

  TokenKind scan_string() {
    for (size_t end = at_ + 1; end < source_.size() && source_[end] != '\n'; ++end) {
      if (source_[end] == '"') {
        at_ = end + 1;
        return TokenKind::string;
      }
    }
    ++at_;
    return TokenKind::invalid;
  }

  TokenKind scan_punctuation() {
    const char first = source_[at_++];
    const auto is_among = [&](const CharacterSet& set) { return set.has(first); };
    static constexpr CharacterSet single("(),;{}[]?~"), doubling("+-&|<>#:"), assigning("+-*/%&|^<>=!");
    if (is_among(single)) return TokenKind::punctuation;
    if (first == '/' && peek() == '*') {  // a comment that never ends
      ++at_;
      return TokenKind::invalid;
    }
    if (first == '.' && peek() == '.' && peek(1) == '.') {
      at_ += 2;
    } else if (peek() == first && is_among(doubling)) {
      at_ += (first == '<' || first == '>') && peek(1) == '=' ? 2 : 1;
    } else if (peek() == '=' && is_among(assigning)) {
      ++at_;
    }
    return first == '.' || is_among(doubling) || is_among(assigning) ? TokenKind::punctuation : TokenKind::invalid;
  }

  TokenKind scan() {
    if (at_ >= source_.size()) return TokenKind::end;
    const char c = peek();
    if (is_digit(c) || (c == '.' && is_digit(peek(1)))) {
      scan_number();
      return TokenKind::number;
    }
    if (is_word_character(c) || !is_ascii(c)) {
      scan_word();
      return TokenKind::identifier;
    }
    return c == '"' ? scan_string() : scan_punctuation();
  }

  std::string_view source_;
  size_t at_ = 0;
  size_t line_start_ = 0;
  uint32_t line_;
};

}  // namespace

std::vector<Token> lex(std::string_view source, uint32_t first_line, uint16_t file) {
  std::vector<Token> tokens;
  tokens.reserve(source.size() / 4 + 1);
  Lexer lexer(source, first_line);
  do {
    lexer.read(tokens.emplace_back());
    tokens.back().file = file;
  } while (tokens.back().kind != TokenKind::end);
  tokens.back().starts_line = true;
  return tokens;
}

}  // namespace shaderferry::hlsl

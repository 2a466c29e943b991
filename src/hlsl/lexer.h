// Tokens of the C-like shading languages: HLSL, Cg and Godot's.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace shaderferry::hlsl {

enum class TokenKind : uint8_t { end, identifier, number, string, punctuation, invalid };

struct Token {
  std::string_view text;   // a view of the source; a string keeps its quotes
  std::string_view space;  // the blanks and comments before it, so that spaces and texts add up to the source
  uint32_t line = 0;
  uint16_t column = 0;
  uint16_t file = 0;  // set by the preprocessor
  TokenKind kind = TokenKind::end;
  bool starts_line = false;  // not counting lines that a backslash joins
  bool is_final = false;     // a macro's name inside its own expansion, which never expands again

  [[gnu::always_inline]] bool operator==(std::string_view other) const {
    // Nearly always with a literal, which then takes an instruction or two.
    return text.size() == other.size() && (other.empty() || std::memcmp(text.data(), other.data(), other.size()) == 0);
  }
};

/// Never fails: a character that fits no token is an `invalid` one. The last token is `end`.
std::vector<Token> lex(std::string_view source, uint32_t first_line = 1, uint16_t file = 0);

}  // namespace shaderferry::hlsl

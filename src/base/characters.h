// Classes of ASCII characters, whatever the locale.
#pragma once

namespace shaderferry {

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper_letter(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower_letter(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_word_character(char c) { return is_lower_letter(c) || is_upper_letter(c) || is_digit(c) || c == '_'; }

}  // namespace shaderferry

// Classes of ASCII characters, whatever the locale.
#pragma once

#include <array>
#include <string_view>

namespace shaderferry {

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper_letter(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower_letter(char c) { return c >= 'a' && c <= 'z'; }

class CharacterSet {
 public:
  constexpr explicit CharacterSet(std::string_view members) {
    for (const char c : members) add(c);
  }

  constexpr void add(char c) { table_[static_cast<unsigned char>(c)] = true; }
  constexpr bool has(char c) const { return table_[static_cast<unsigned char>(c)]; }

 private:
  std::array<bool, 256> table_{};
};

inline constexpr CharacterSet word_characters("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz");

constexpr bool is_word_character(char c) { return word_characters.has(c); }

}  // namespace shaderferry

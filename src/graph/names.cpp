#include "graph/names.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace shaderferry::graph {
namespace {

constexpr size_t longest_subject = 48;

bool is_ascii_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace

std::string Names::local(std::string_view label) {
  return fmt::format("sf_{}__{}", ++count_, subject_of(label, "value"));
}

std::string Names::global(std::string_view label) {
  std::string name;
  bool starts_word = true;
  for (const char c : label) {
    const bool is_kept = is_word_character(c) && !(name.empty() && (c == '_' || is_ascii_digit(c)));
    if (is_kept) name += starts_word ? to_upper({&c, 1})[0] : c;
    starts_word = !is_kept;
  }
  return fmt::format("sf_g{}__{}", ++count_, name.empty() ? "Unnamed" : name);
}

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_ascii_digit(c) || c == '_';
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_ascii_digit(text[0]) && std::all_of(text.begin(), text.end(), is_word_character);
}

std::string subject_of(std::string_view label, std::string_view fallback) {
  std::string name = to_snake_case(label);
  return is_identifier(name) && name.size() <= longest_subject ? name : std::string(fallback);
}

}  // namespace shaderferry::graph

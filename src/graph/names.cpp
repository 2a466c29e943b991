#include "graph/names.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/characters.h"
#include "base/text.h"

namespace shaderferry::graph {
namespace {

constexpr size_t longest_subject = 48;

}  // namespace

std::string Names::local(std::string_view label) {
  return concat({"sf_", std::to_string(++count_), "__", subject_of(label, "value")});
}

std::string Names::global(std::string_view label) {
  std::string name;
  bool starts_word = true;
  for (const char c : label) {
    const bool is_kept = is_word_character(c) && !(name.empty() && (c == '_' || is_digit(c)));
    if (is_kept) name += starts_word ? to_upper({&c, 1})[0] : c;
    starts_word = !is_kept;
  }
  return fmt::format("sf_g{}__{}", ++count_, name.empty() ? "Unnamed" : name);
}

std::string subject_of(std::string_view label, std::string_view fallback) {
  std::string name = to_snake_case(label);
  if (!is_identifier(name) || name.size() > longest_subject) name = fallback;
  return name;
}

}  // namespace shaderferry::graph

#include "graph/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "base/embedded.h"
#include "base/text.h"

namespace shaderferry::graph {
namespace {

constexpr size_t longest_subject = 48;

bool is_ascii_digit(char c) { return c >= '0' && c <= '9'; }

/// The library's own names that generated code may use, and so must not hide.
const std::unordered_set<std::string_view>& library_names() {
  static const auto names = [] {
    std::unordered_set<std::string_view> found = {"sf_vertex", "sf_fragment"};
    for (const std::string_view folder : {"library/engine/", "library/graph/"}) {
      for (const EmbeddedFile& file : embedded_files(folder)) {
        for (size_t at = 0; (at = file.text.find("sf_", at)) != std::string_view::npos;) {
          const size_t start = at;
          while (at < file.text.size() && is_word_character(file.text[at])) ++at;
          found.insert(file.text.substr(start, at - start));
        }
      }
    }
    return found;
  }();
  return names;
}

}  // namespace

std::string Names::local(std::string_view label) {
  std::string name = "sf_" + subject_of(label, "value");
  if (library_names().contains(name)) name += "_value";
  return unique(name);
}

std::string Names::global(std::string_view label) {
  std::string name;
  bool starts_word = true;
  for (const char c : label) {
    const bool is_kept = is_word_character(c) && !(name.empty() && (c == '_' || is_ascii_digit(c)));
    if (is_kept) name += starts_word ? to_upper({&c, 1})[0] : c;
    starts_word = !is_kept;
  }
  return unique(name.empty() ? "sf_Unnamed" : "sf_" + name);
}

std::string Names::unique(const std::string& name) {
  const int use = ++uses_[name];
  return use == 1 ? name : unique(fmt::format("{}_{}", name, use));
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

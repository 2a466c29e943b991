// Names in generated code. They all start with "sf_", which the port drops, so none can meet a name or macro of the
// author's. Locals go on in lower case and globals with a capital, so the two never meet either.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace shaderferry::graph {

class Names {
 public:
  /// "Base Color" gives sf_base_color.
  std::string local(std::string_view label);
  /// "main light" gives sf_MainLight.
  std::string global(std::string_view label);

 private:
  std::string unique(const std::string& name);

  std::unordered_map<std::string, int> uses_;
};

bool is_word_character(char c);
bool is_identifier(std::string_view text);

/// A label as the name of a variable. `fallback` stands in for one that is too long or has no ASCII letter in front.
std::string subject_of(std::string_view label, std::string_view fallback);

}  // namespace shaderferry::graph

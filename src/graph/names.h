// Names in generated code. Each starts with a number, as in sf_12__noise, so none can meet another, or a name or macro
// of the author's. The port drops that prefix, and numbers only the names that then clash.
#pragma once

#include <string>
#include <string_view>

namespace shaderferry::graph {

class Names {
 public:
  /// "Base Color" gives base_color.
  std::string local(std::string_view label);
  /// "main light" gives MainLight.
  std::string global(std::string_view label);

 private:
  int count_ = 0;
};

/// A label as the name of a variable. `fallback` stands in for one that is too long or has no ASCII letter in front.
std::string subject_of(std::string_view label, std::string_view fallback);

}  // namespace shaderferry::graph

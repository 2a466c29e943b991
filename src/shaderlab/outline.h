// What can be told about a SubShader's code before it is compiled.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/hash_map.h"
#include "shaderlab/document.h"

namespace shaderferry::shaderlab {

/// The include blocks that join a pass's program, then the program. Empty for a fixed-function pass.
std::vector<Code> code_of(const PassBlock& pass);

/// The names, includes and pragmas of some passes, outside comments. Included files are not opened. The passes must
/// outlive it.
class Outline {
 public:
  explicit Outline(const std::vector<const PassBlock*>& passes);

  /// The first of `names` that the code has, or an empty view.
  std::string_view first_mentioned(std::initializer_list<std::string_view> names) const;

  /// Whether the path of an include has `part`, which is in lower case.
  bool includes(std::string_view part) const;

  /// Whether `#pragma name` is there, and with `argument` if one is given.
  bool has_pragma(std::string_view name, std::string_view argument = {}) const;

 private:
  HashSet<std::string_view> names_;
  std::vector<std::string> includes_;
  std::vector<std::vector<std::string_view>> pragmas_;
};

}  // namespace shaderferry::shaderlab

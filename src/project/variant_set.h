#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "project/binding.h"
#include "project/read_shader.h"
#include "project/run.h"

namespace shaderferry::project {

struct PortedVariant {
  Recipe recipe;
  std::optional<Port> port;          // none if it failed
  Diagnostics diagnostics;           // the port's, or why there is none
  std::string stem;                  // of its files
  std::vector<std::string> shaders;  // the res:// path of each pass
  bool is_ported = false;
};

/// The variants of one shader. Each recipe is ported once, and passes with the same text share a file.
class VariantSet {
 public:
  VariantSet(const Run& run, const ReadShader& shader, PortOptions options, std::string stem)
      : run_(run), shader_(shader), options_(std::move(options)), stem_(std::move(stem)) {}

  /// The reference lasts as long as the set.
  PortedVariant& add(const Recipe& recipe);

  /// Ports, in parallel, what was added since the last call.
  void port();

  /// The shader's own variant gets the plain name. Another's name depends on its recipe alone, so that it means the
  /// same in every run.
  void write(PortedVariant& variant, bool is_own);

  /// The stem for a pass of a port or a material.
  std::string pass_stem(const std::string& stem, size_t pass) const;

 private:
  std::string variant_stem(const Recipe& recipe);

  const Run& run_;
  const ReadShader& shader_;
  PortOptions options_;
  std::string stem_;
  std::map<std::string, PortedVariant> variants_;  // by the key of the recipe
  std::set<std::string> stems_;
  std::map<std::string_view, std::pair<std::string, Diagnostics>> files_;  // by their text
};

}  // namespace shaderferry::project

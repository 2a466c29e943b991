// UsePass and Fallback: what a shader takes from other shaders.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "shaderlab/document.h"
#include "unity/sources.h"

namespace shaderferry::shaderlab {

/// Parses each shader that is referred to once.
class References {
 public:
  explicit References(const unity::Sources& sources) : sources_(sources) {}

  /// Null if the project has no shader of that name.
  const Document* find(const std::string& name);

  /// `subshader` with each UsePass replaced by the passes that it names. Throws Error if a visible one is missing.
  SubShader with_used_passes(const SubShader& subshader);

  /// Whether Unity finds a ShadowCaster pass in `subshader` or along the Fallbacks that start at `fallback`.
  bool casts_shadows(const SubShader& subshader, std::string fallback);

 private:
  void append_used_passes(const PassBlock& use, std::vector<PassBlock>& passes, int depth);

  const unity::Sources& sources_;
  std::map<std::string, std::optional<Document>> documents_;
  int use_count_ = 0;
};

/// How many Fallbacks or UsePasses may lead one to the next.
constexpr int max_reference_depth = 16;

}  // namespace shaderferry::shaderlab

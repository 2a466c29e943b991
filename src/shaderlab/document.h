// A ShaderLab file as it is written, with each pass holding the state that it inherits.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shaderlab/fixed_function.h"
#include "shaderlab/properties.h"
#include "shaderlab/state.h"
#include "unity/sources.h"

namespace shaderferry::shaderlab {

enum class Language { cg, hlsl, glsl };

/// A program or an include block. Passes share the text of the latter.
struct Code {
  Language language = Language::cg;
  std::shared_ptr<const unity::Chunk> chunk;
};

/// Keys and values are in lower case.
using Tags = std::map<std::string, std::string>;

enum class PassKind { pass, surface, use, grab };

struct PassBlock {
  PassKind kind = PassKind::pass;
  std::string name;  // of a UsePass, "Shader/PASS"; of a GrabPass, the texture
  std::string light_mode;
  State state;
  FixedFunction fixed_function;
  std::optional<Code> program;
  std::vector<Code> includes;  // in any language
  Origin origin;
};

struct SubShader {
  Tags tags;
  std::vector<PassBlock> passes;
  Origin origin;

  /// Empty if it has no such tag.
  std::string tag(const std::string& key) const;
};

struct Document {
  std::string name;
  Properties properties;
  std::vector<SubShader> subshaders;
  std::string fallback;
  Origin origin;
};

/// Throws Error.
Document parse_document(const unity::SourceFile& file);

}  // namespace shaderferry::shaderlab

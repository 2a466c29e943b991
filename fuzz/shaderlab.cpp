#include "fuzz.h"
#include "shaderlab/read_shaderlab.h"

// ShaderLab, then the HLSL preprocessor, parser and all that follows.
void shaderferry::fuzz(const std::string& bytes) {
  const SameSource sources(bytes);
  port_shader(shaderlab::read_shaderlab(*sources.file, sources), {}, {}, sources);
}

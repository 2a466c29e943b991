#include "fuzz.h"

// The compiler alone, on a program that no ShaderLab must survive around.
void shaderferry::fuzz(const std::string& bytes) {
  const SameSource sources(bytes);
  const unity::Program program{.chunks = {{.text = sources.file->text, .file = "a"}}, .is_cg = true};
  port_shader({.passes = {{.program = program}}}, {}, {}, sources);
}

#include "fuzz.h"
#include "project/settings_text.h"

// project.godot and .import files.
void shaderferry::fuzz(const std::string& bytes) {
  project::with_settings(bytes, "params", project::read_settings(bytes, "shader_globals"));
}

#include "fuzz.h"
#include "godot3/upgrade_shader.h"

// Godot shaders of either version.
void shaderferry::fuzz(const std::string& bytes) {
  godot3::upgrade_shader(bytes, {.is_godot3 = bytes.size() % 2 == 0});
}

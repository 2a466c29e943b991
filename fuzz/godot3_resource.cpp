#include "fuzz.h"
#include "godot3/resource/resource.h"

// Godot's text resources and scenes.
void shaderferry::fuzz(const std::string& bytes) {
  const godot3::Resource resource = godot3::read_resource(bytes);
  resource.text();
  for (const godot3::Section& section : resource.sections) {
    for (const godot3::Field& field : section.properties) {
      godot3::find_references(field.value);
      godot3::unquote(field.value);
    }
  }
}

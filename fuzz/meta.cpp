#include "assets/meta.h"

#include "fuzz.h"
#include "texture/cubemap.h"

// Import settings, and a legacy cubemap.
void shaderferry::fuzz(const std::string& bytes) {
  const assets::Node root = assets::parse_yaml(to_text(bytes));
  assets::read_texture_import(root);
  assets::read_shader_import(root);
  assets::read_cubemap_settings(root["Cubemap"]);
  texture::stored_cube_faces(root["Cubemap"]);
}

// The .import file that tells Godot how to read a texture.
#pragma once

#include <optional>
#include <string>

#include "assets/meta.h"
#include "project/output_folder.h"
#include "texture/image.h"

namespace shaderferry::project {

/// Godot rewrites an .import file, and the user may tune it. So our entries are set only when they have changed.
void write_import_file(const std::string& resource, const assets::TextureImport& import,
                       const std::optional<texture::ImageInfo>& info, OutputFolder& output);

}  // namespace shaderferry::project

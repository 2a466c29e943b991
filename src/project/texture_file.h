#pragma once

#include <string>

#include "assets/meta.h"
#include "project/output_folder.h"

namespace shaderferry::project {

/// Whether the file holds floats, which are never sRGB.
bool is_float_image(std::string_view path);

/// The Cubemap object of a legacy .cubemap file. Throws Error.
assets::Node read_legacy_cubemap(const std::string& path);

/// Puts a texture into the output at `stem`, with its extension, and gives it an .import file. It is copied where
/// Godot can read it as it is, and converted otherwise. Returns its resource path. Throws Error.
std::string write_texture_file(const std::string& source, const assets::TextureImport& import, const std::string& stem,
                               OutputFolder& output, Diagnostics& diagnostics);

/// A stand-in for the soft round sprite that comes with Unity's particle system.
std::string write_particle_texture(OutputFolder& output, Diagnostics& diagnostics);

}  // namespace shaderferry::project

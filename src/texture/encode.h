// The image files that we write for Godot.
#pragma once

#include <string>

#include "texture/image.h"

namespace shaderferry::texture {

/// The bytes of a PNG file, and of a Radiance file.
std::string encode(ByteImage image);
std::string encode(const FloatImage& image);

}  // namespace shaderferry::texture

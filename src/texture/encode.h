// The image files that we write for Godot.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "texture/image.h"

namespace shaderferry::texture {

/// The bytes of a PNG file, and of a Radiance file.
std::string encode(ByteImage image);
std::string encode(const FloatImage& image);

/// A greyscale PNG file as one that Godot loads as RGB. It gets a palette of greys, so its texels need no unpacking.
/// Nothing for another kind of file, or one with transparency or 16 bits. Throws Error for one that is cut short.
std::optional<std::string> grey_png_as_color(std::string_view file);

}  // namespace shaderferry::texture

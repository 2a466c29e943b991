// PNG filters each channel by itself, so channels can be compared and dropped without working out the texels. Most
// of what Unity's importer does to masks and grey pictures needs no more than that, and a palette.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "assets/meta.h"

namespace shaderferry::texture {

/// A PNG file whose texels are those of `file` after remap_channels(), and that Godot loads as RGB or RGBA. Nothing
/// where that takes decoding. Throws Error for a file that is cut short or past the limits.
std::optional<std::string> remap_png(std::string_view file, const std::array<assets::Channel, 4>& channels);

}  // namespace shaderferry::texture

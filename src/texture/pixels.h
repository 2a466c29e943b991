// What Unity's importer does to an image's pixels, which Godot's does not.
#pragma once

#include <array>

#include "assets/meta.h"
#include "texture/image.h"

namespace shaderferry::texture {

template <typename Sample>
void remap_channels(const Image<Sample>& image, const std::array<assets::Channel, 4>& channels);

/// Replaces heights by the normals of their slopes, with green up. The image tiles.
void heights_to_normals(const ByteImage& image, float bumpiness);

/// A white disc that fades out to its rim.
ByteImage soft_disc();

}  // namespace shaderferry::texture

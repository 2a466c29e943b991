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

/// Whether Unity's automatic mapping takes an image of this size for a photograph of a mirror ball.
bool looks_like_mirror_ball(int width, int height);

/// The six faces in a column, in the order +X, -X, +Y, -Y, +Z, -Z. The source is a strip, a cross, a panorama or a
/// mirror ball. Faces that must be resampled get at most `max_size` texels a side, if that is above 0.
template <typename Sample>
Image<Sample> cube_faces(const Image<Sample>& source, bool is_mirror_ball, int max_size);

/// The same from a Cubemap object, which holds its texels. Throws Error for a compressed one.
ByteImage stored_cube_faces(const assets::Node& cubemap);

/// A white disc that fades out to its rim.
ByteImage soft_disc();

}  // namespace shaderferry::texture

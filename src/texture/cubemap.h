// The layouts from which Unity makes a cubemap, as the one that Godot imports.
#pragma once

#include "assets/node.h"
#include "texture/image.h"

namespace shaderferry::texture {

/// Whether Unity's automatic mapping takes an image of this size for a photograph of a mirror ball.
bool looks_like_mirror_ball(int width, int height);

/// The six faces in a column, in the order +X, -X, +Y, -Y, +Z, -Z. The source is a strip, a cross, a panorama or a
/// mirror ball. Faces that must be resampled get at most `max_size` texels a side, if that is above 0.
template <typename Sample>
Image<Sample> cube_faces(const Image<Sample>& source, bool is_mirror_ball, int max_size);

/// The same from a Cubemap object, which holds its texels. Throws Error for a compressed one.
ByteImage stored_cube_faces(const assets::Node& cubemap);

}  // namespace shaderferry::texture

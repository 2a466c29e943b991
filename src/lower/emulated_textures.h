#pragma once

#include "ir/ir.h"

namespace shaderferry::lower {

/// Unity's renderer fills some textures that Godot's does not, such as the reflection probe. The library declares each
/// as `sf_emulated_NAME`, and computes its texels in `sf_read__emulated_NAME(coordinates, level)`:
///
///   UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, d)    ->    sf_read__emulated_probe(d, 0.0)
///
/// Resolves calls as it goes, and inlines each function that is handed such a texture.
void replace_emulated_textures(ir::Module& module, ir::Library& library);

}  // namespace shaderferry::lower

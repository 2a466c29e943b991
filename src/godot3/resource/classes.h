// The classes around materials whose fields Godot 4 no longer reads.
#pragma once

#include <map>
#include <string>

#include "base/diagnostic.h"
#include "godot3/resource/resource.h"

namespace shaderferry::godot3 {

/// Godot 4 loads the other classes that materials use under their old names, but not NoiseTexture or OpenSimplexNoise.
void upgrade_noise(Resource& resource, Section& section, Diagnostics& diagnostics);

/// Without this a MultiMesh loses what its shader reads as COLOR and INSTANCE_CUSTOM.
void upgrade_instance_data(Fields& multimesh);

/// The node paths by which an animation reaches uniforms.
void upgrade_tracks(Section& animation, const std::map<std::string, std::string>& renames);

}  // namespace shaderferry::godot3

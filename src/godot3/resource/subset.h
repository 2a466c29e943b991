// Keeping only some sections of a resource.
#pragma once

#include <functional>
#include <string>

#include "godot3/resource/resource.h"

namespace shaderferry::godot3 {

/// What referred to a removed section becomes null.
void remove_sections(Resource& resource, const std::function<bool(const Section&)>& is_removed);

/// One of a resource's inner materials as a .tres of its own, with all that it refers to.
std::string extract_material(const Resource& resource, const Section& material);

}  // namespace shaderferry::godot3

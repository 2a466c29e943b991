#pragma once

#include "lower/target.h"

namespace shaderferry {

/// The keywords that are on if a program declares them: the material's or the properties' defaults, the user's, and
/// those with which Unity's pipelines turn on the lights and shadows that Godot has.
std::set<std::string> enabled_keywords(const lower::Target& target, const PortOptions& options);

}  // namespace shaderferry

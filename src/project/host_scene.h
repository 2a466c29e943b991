#pragma once

#include <optional>
#include <span>
#include <string>

#include "port/port.h"

namespace shaderferry::project {

/// A scene to drop into the user's own, for a port that no mesh of theirs can carry: an image effect or a decal.
std::optional<std::string> host_scene_text(const Port& port, std::string_view name, std::string_view material);

}  // namespace shaderferry::project

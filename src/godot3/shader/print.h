#pragma once

#include <string>

#include "godot3/shader/upgrade.h"

namespace shaderferry::godot3 {

/// The author's text with all that the passes asked for.
std::string print(Upgrade& upgrade);

}  // namespace shaderferry::godot3

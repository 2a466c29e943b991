#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shaderferry::assets {

/// The nearest folder that has a project.godot, from `folder` upwards.
std::optional<std::string> find_godot_project(std::string_view folder);

/// From the text of a project.godot.
bool is_godot3_project(std::string_view settings);

}  // namespace shaderferry::assets

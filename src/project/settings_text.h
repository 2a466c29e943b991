// Changing single entries of project.godot or an .import file, and leaving every other byte alone.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace shaderferry::project {

using Settings = std::map<std::string, std::string>;

/// The entries of a section, with their values as written. A value may span lines.
Settings read_settings(std::string_view text, std::string_view section);

/// Replaces the entries that are there and adds the rest at the section's end.
std::string with_settings(std::string_view text, std::string_view section, Settings settings);

}  // namespace shaderferry::project

#include "assets/godot_project.h"

#include "assets/files.h"
#include "base/path.h"

namespace shaderferry::assets {

std::optional<std::string> find_godot_project(std::string_view folder) {
  for (std::string_view below; folder != below && !folder.empty(); below = folder, folder = folder_of(folder)) {
    if (is_file(join(folder, "project.godot"))) return std::string(folder);
  }
  return std::nullopt;
}

bool is_godot3_project(std::string_view settings) {
  return settings.find("config_version=3") != std::string_view::npos ||
         settings.find("config_version=4") != std::string_view::npos;
}

}  // namespace shaderferry::assets

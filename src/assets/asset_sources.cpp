#include "assets/asset_sources.h"

#include "assets/files.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::assets {

std::optional<std::string> AssetSources::locate(std::string_view folder, std::string_view name) const {
  const std::string path = to_utf8((to_path(folder) / to_path(name)).lexically_normal());
  // A bought package is a stranger's work, and gets no look at the rest of the disk.
  if (asset_.input->is_package && !path_below(path, folder_of(asset_.input->root))) return std::nullopt;
  std::optional<std::string> match = index_.find_in_any_case(path);
  return match && is_file(*match) ? match : std::nullopt;
}

std::optional<std::string> AssetSources::locate_include(const std::string& name, std::string_view from) const {
  constexpr size_t max_name_length = 1024;
  if (name.size() > max_name_length) return std::nullopt;
  const std::vector<std::string_view> parts = split(name, '/');
  if (parts.size() > 2 && equals_ignoring_case(parts[0], "Packages")) {
    const std::optional<std::string> package = index_.find_package(parts[1], asset_);
    const std::string_view rest = std::string_view(name).substr(parts[0].size() + parts[1].size() + 2);
    if (auto path = package ? locate(*package, rest) : std::nullopt) return path;
  }
  if (auto path = locate(to_utf8(to_path(asset_.input->folder) / to_path(folder_of(from))), name)) return path;
  if (auto path = locate(folder_of(asset_.path), name)) return path;
  if (auto path = locate(index_.project_of(asset_).folder, name)) return path;
  if (parts.size() < 2 || !equals_ignoring_case(parts[0], "Assets")) return std::nullopt;
  // A folder that was copied out of its project still has its files, below one of its own folders.
  for (std::string_view rest = name; rest.find('/') != std::string_view::npos;) {
    rest.remove_prefix(rest.find('/') + 1);
    if (auto path = locate(asset_.input->root, rest)) return path;
  }
  return std::nullopt;
}

unity::SourcePointer AssetSources::find_include(std::string_view name, std::string_view from) const {
  // Unity takes "/Assets/..." from the project's folder, not from the root of the disk.
  if (name.starts_with("/Assets/") || name.starts_with("/Packages/")) name.remove_prefix(1);
  const std::optional<std::string> path = locate_include(replace_all(name, "\\", "/"), from);
  return path ? index_.shared_source(*path, *asset_.input) : nullptr;
}

unity::SourcePointer AssetSources::find_guid(std::string_view guid) const {
  return source_of(index_.find_guid(AssetKind::code, guid, asset_));
}

unity::SourcePointer AssetSources::find_shader(std::string_view name) const {
  return source_of(index_.find_shader(name, asset_));
}

unity::SourcePointer AssetSources::source_of(const Asset* asset) const {
  return asset != nullptr && !asset->is_missing ? index_.shared_source(asset->path, *asset_.input) : nullptr;
}

}  // namespace shaderferry::assets

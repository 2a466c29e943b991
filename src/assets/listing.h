// Finding the files of a Unity project.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/asset.h"
#include "base/memo.h"

namespace shaderferry::assets {

/// Asks the disk about each folder once. Safe to use from several threads.
class ProjectFinder {
 public:
  /// The nearest folder at or above `folder` that is a Unity project: `folder` lies in its Assets, Packages or package
  /// cache, or it has ProjectSettings.
  std::optional<std::string> project_around(std::string_view folder) const;

 private:
  Memo<std::string, bool> has_settings_;
};

struct Listing {
  std::vector<Asset> assets;  // sorted by path
  std::vector<std::string> unreadable_folders;
};

/// The known files below `folder`. Leaves out hidden names, the folders that Unity generates beside Assets, and the
/// folder `excluded`. Follows links, but enters no folder twice.
Listing list_assets(const std::string& folder, const Input& input, std::string_view excluded);

/// The folders from which a project's `Packages/NAME` may come, best first.
std::vector<std::string> package_folders(std::string_view project);

}  // namespace shaderferry::assets

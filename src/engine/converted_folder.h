// What an earlier `convert` left in its output folder.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "project/convert.h"

namespace shaderferry::engine {

struct ConvertedFolder {
  std::string folder;
  std::string project;  // the folder that res:// stands for
  /// With their sources, resources and renames.
  std::vector<project::AssetResult> assets;

  std::string disk_path(std::string_view resource) const;
};

bool is_converted_folder(const std::string& folder);

/// Throws PathError.
ConvertedFolder read_converted_folder(const std::string& folder);

}  // namespace shaderferry::engine

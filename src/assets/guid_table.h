#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "assets/asset.h"

namespace shaderferry::assets {

/// Finds assets by GUID. A project has thousands of .meta files, so it reads outwards from the asset that asks, and
/// only until it has the answer. Safe to use from several threads.
class GuidTable {
 public:
  explicit GuidTable(std::vector<const Asset*> assets);

  /// Of several, the one that shares most folders with `user`; then one whose file is there; then the first by path.
  const Asset* find(const std::string& guid, const Asset& user) const;

 private:
  const Asset* find_among(const std::string& guid, size_t first, size_t end) const;

  std::vector<const Asset*> assets_;  // by path

  mutable std::mutex mutex_;
  mutable std::vector<std::optional<std::string>> guids_;  // of those that were read
  mutable std::unordered_multimap<std::string_view, size_t> positions_;
  mutable std::map<std::pair<size_t, size_t>, size_t> read_up_to_;  // for the assets below a folder
};

}  // namespace shaderferry::assets

#include "assets/guid_table.h"

#include <algorithm>

#include "assets/meta.h"

namespace shaderferry::assets {

GuidTable::GuidTable(std::vector<const Asset*> assets) : assets_(std::move(assets)), guids_(assets_.size()) {
  const auto by_path = [](const Asset* a, const Asset* b) { return a->path < b->path; };
  if (!std::is_sorted(assets_.begin(), assets_.end(), by_path)) std::sort(assets_.begin(), assets_.end(), by_path);
}

const Asset* GuidTable::find(const std::string& guid, const Asset& user) const {
  if (guid.empty()) return nullptr;
  const std::lock_guard lock(mutex_);
  for (std::string_view path = user.path; path.find('/') != std::string_view::npos;) {
    const std::string_view prefix = path.substr(0, path.rfind('/') + 1);
    const auto first =
        std::partition_point(assets_.begin(), assets_.end(), [&](auto* each) { return each->path < prefix; });
    const auto end =
        std::partition_point(first, assets_.end(), [&](auto* each) { return each->path.starts_with(prefix); });
    if (const Asset* found = find_among(guid, first - assets_.begin(), end - assets_.begin())) return found;
    path = prefix.substr(0, prefix.size() - 1);
  }
  return find_among(guid, 0, assets_.size());
}

const Asset* GuidTable::find_among(const std::string& guid, size_t first, size_t end) const {
  size_t& next = read_up_to_.try_emplace({first, end}, first).first->second;
  const Asset* best = nullptr;
  const auto consider = [&](const Asset* asset) {
    if (!best || std::tie(asset->is_missing, asset->path) < std::tie(best->is_missing, best->path)) best = asset;
  };
  for (auto [entry, last] = positions_.equal_range(guid); entry != last; ++entry) {
    if (entry->second >= first && entry->second < next) consider(assets_[entry->second]);
  }
  for (; next < end && (!best || best->is_missing); ++next) {
    std::optional<std::string>& own = guids_[next];
    if (!own) {
      own = read_guid(assets_[next]->path);
      positions_.emplace(*own, next);
    }
    if (own == guid) consider(assets_[next]);
  }
  return best;
}

}  // namespace shaderferry::assets

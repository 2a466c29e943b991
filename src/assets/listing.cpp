#include "assets/listing.h"

#include <algorithm>
#include <deque>

#include "assets/files.h"
#include "base/path.h"

namespace shaderferry::assets {
namespace {

namespace fs = std::filesystem;

bool is_generated_by_unity(std::string_view folder) {
  const std::string_view name = file_name_of(folder);
  if (name != "Library" && name != "Temp" && name != "Logs" && name != "obj") return false;
  return is_folder(join(folder_of(folder), "Assets"));
}

class Walker {
 public:
  Walker(const Input& input, std::string_view excluded) : input_(input), excluded_(excluded) {}

  Listing list(const std::string& folder) {
    if (!is_folder(folder)) return {};
    enter(folder);
    // Links come after real folders, so that a file is found under its own name where it has one.
    std::vector<std::string> entered;
    for (; !links_.empty(); links_.pop_front()) {
      std::error_code error;
      if (entered.empty()) entered.push_back(to_utf8(fs::canonical(to_path(folder), error)));
      const std::string target = to_utf8(fs::canonical(to_path(links_.front()), error));
      const auto overlaps = [&](const std::string& old) { return path_below(target, old) || path_below(old, target); };
      if (error || std::any_of(entered.begin(), entered.end(), overlaps)) continue;
      entered.push_back(target);
      enter(links_.front());
    }
    std::vector<Asset>& assets = listing_.assets;
    std::sort(assets.begin(), assets.end(),
              [](auto& a, auto& b) { return std::tie(a.path, a.is_missing) < std::tie(b.path, b.is_missing); });
    assets.erase(std::unique(assets.begin(), assets.end(), [](auto& a, auto& b) { return a.path == b.path; }),
                 assets.end());
    std::sort(listing_.unreadable_folders.begin(), listing_.unreadable_folders.end());
    return std::move(listing_);
  }

 private:
  void enter(const std::string& folder) {
    const auto known = std::ssize(links_);
    walk(folder);
    std::sort(links_.begin() + known, links_.end());
  }

  void add_file(const std::string& folder, std::string_view name) {
    const bool is_meta = name.ends_with(".meta");
    if (is_meta) name = without_extension(name);
    if (const auto kind = kind_of(name)) listing_.assets.push_back({join(folder, name), *kind, &input_, is_meta});
  }

  void walk(const std::string& folder) {
    const bool is_listed = for_each_entry(folder, [&](std::string_view name, EntryKind kind) {
      if (kind == EntryKind::file) return add_file(folder, name);
      std::string path = join(folder, name);
      if (path == excluded_ || is_generated_by_unity(path)) return;
      if (kind == EntryKind::link_to_folder) return links_.push_back(std::move(path));
      walk(path);
    });
    if (!is_listed) listing_.unreadable_folders.push_back(folder);
  }

  const Input& input_;
  std::string_view excluded_;
  std::deque<std::string> links_;
  Listing listing_;
};

}  // namespace

std::optional<std::string> ProjectFinder::project_around(std::string_view folder) const {
  std::optional<std::string> above_assets;
  for (std::string_view below; folder != below && !folder.empty(); below = folder, folder = folder_of(folder)) {
    const auto has_settings = [&] { return is_file(join(folder, "ProjectSettings/ProjectSettings.asset")); };
    if (has_settings_.get(std::string(folder), has_settings)) return std::string(folder);
    const bool has_assets =
        file_name_of(below) == "Assets" || (file_name_of(below) == "Packages" && is_folder(join(folder, "Assets")));
    if (has_assets) above_assets = folder;
  }
  return above_assets;
}

Listing list_assets(const std::string& folder, const Input& input, std::string_view excluded) {
  return Walker(input, excluded).list(folder);
}

std::vector<std::string> package_folders(std::string_view project) {
  std::vector<std::string> folders;
  for (const std::string_view home : {"Packages", "Library/PackageCache"}) {
    const size_t known = folders.size();
    const std::string folder = join(project, home);
    for_each_entry(folder, [&](std::string_view name, EntryKind kind) {
      if (kind != EntryKind::file) folders.push_back(join(folder, name));
    });
    std::sort(folders.begin() + known, folders.end());
  }
  return folders;
}

}  // namespace shaderferry::assets

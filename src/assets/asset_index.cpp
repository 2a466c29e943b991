#include "assets/asset_index.h"

#include <simdjson.h>

#include <algorithm>
#include <set>
#include <unordered_set>

#include "assets/files.h"
#include "base/diagnostic.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::assets {
namespace {

/// The value of a `key: value` line. It spares a parse of each of a project's thousands of .meta files.
std::string_view line_value(std::string_view text, std::string_view key) {
  const size_t at = text.find(key);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + key.size());
  return trim(text.substr(0, text.find_first_of("\r\n")));
}

std::string guid_of(const Asset& asset) {
  constexpr size_t header_size = 512;
  const std::string header = read_start(asset.path + ".meta", header_size).value_or("");
  return to_lower(replace_all(line_value(header, "guid:"), "\"", ""));
}

/// The name in `Shader "name"`, which only comments may precede.
std::string declared_name(const Asset& asset) {
  constexpr size_t header_size = size_t{64} << 10;
  const std::string text = read_start(asset.path, header_size).value_or("");
  for (size_t at = 0; (at = text.find_first_of("/\"", at)) != std::string::npos;) {
    if (text[at] == '"') return text.substr(at + 1, text.find('"', at + 1) - at - 1);
    at = text.compare(at, 2, "/*") == 0 ? text.find("*/", at + 2) : text.find_first_of("\r\n", at);
    if (at != std::string::npos) at += text[at] == '*' ? 2 : 1;
  }
  return {};
}

std::string package_name(const std::string& folder) {
  const std::string manifest = to_text(read_start(join(folder, "package.json"), max_text_size).value_or(""));
  simdjson::dom::parser parser;
  std::string_view name;
  if (parser.parse(manifest)["name"].get(name) == simdjson::SUCCESS) return std::string(name);
  const std::string_view folder_name = file_name_of(folder);
  return std::string(folder_name.substr(0, folder_name.find('@')));
}

size_t shared_folder_length(std::string_view a, std::string_view b) {
  const size_t same = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  return a.substr(0, same).rfind('/') + 1;
}

template <typename Table>
const Asset* nearest(const Table& table, const std::string& key, const Asset& user) {
  const Asset* best = nullptr;
  size_t best_length = 0;
  for (auto [entry, end] = table.equal_range(key); entry != end; ++entry) {
    const Asset* asset = entry->second;
    const size_t length = shared_folder_length(asset->path, user.path);
    if (best == nullptr ||
        std::tie(best_length, asset->is_missing, asset->path) < std::tie(length, best->is_missing, best->path)) {
      best = asset;
      best_length = length;
    }
  }
  return best;
}

template <typename Table, typename KeyOf>
Table make_table(const std::vector<const Asset*>& assets, AssetKind kind, KeyOf key_of) {
  Table table;
  for (const Asset* asset : assets) {
    if (asset->kind != kind) continue;
    if (std::string key = key_of(*asset); !key.empty()) table.emplace(std::move(key), asset);
  }
  return table;
}

}  // namespace

AssetIndex::AssetIndex(std::vector<Input> inputs, std::string excluded)
    : inputs_(std::move(inputs)), excluded_(std::move(excluded)) {
  std::unordered_set<std::string> seen;
  for (const Input& input : inputs_) {
    Listing listing = input.file.empty() ? list_assets(input.folder, input, excluded_)
                                         : Listing{{{input.file, kind_of(input.file).value(), &input}}};
    for (Asset& asset : listing.assets) {
      if (inputs_.size() == 1 || seen.insert(asset.path).second) selected_.assets.push_back(std::move(asset));
    }
    for (std::string& folder : listing.unreadable_folders) selected_.unreadable_folders.push_back(input.shown(folder));
  }
}

AssetIndex::Surroundings AssetIndex::list_surroundings() const {
  Surroundings all;
  for (const Asset& asset : selected_.assets) all.assets.push_back(&asset);

  std::set<std::string> listed;
  for (const Input& input : inputs_) {
    if (input.file.empty()) listed.insert(input.folder);
  }
  const auto list = [&](const std::string& folder, const Input& input) {
    if (listed.insert(folder).second) all.listings.push_back(list_assets(folder, input, excluded_));
  };
  for (const Input& input : inputs_) list(input.root, input);
  std::string_view last_folder;
  for (const Asset& asset : selected_.assets) {
    if (asset.kind > AssetKind::material || folder_of(asset.path) == last_folder) continue;
    last_folder = folder_of(asset.path);
    list(join(project_of(asset).folder, "Library/PackageCache"), *asset.input);
  }

  if (std::all_of(all.listings.begin(), all.listings.end(), [](auto& each) { return each.assets.empty(); })) return all;
  std::unordered_set<std::string_view> seen;
  for (const Asset* asset : all.assets) seen.insert(asset->path);
  for (const Listing& listing : all.listings) {
    for (const Asset& asset : listing.assets) {
      if (seen.insert(asset.path).second) all.assets.push_back(&asset);
    }
  }
  return all;
}

const std::vector<const Asset*>& AssetIndex::reachable() const {
  return surroundings_.get(0, [&] { return list_surroundings(); }).assets;
}

const Asset* AssetIndex::find_guid(AssetKind kind, std::string_view guid, const Asset& user) const {
  return nearest(guids_.get(kind, [&] { return make_table<Table>(reachable(), kind, guid_of); }), to_lower(guid), user);
}

const Asset* AssetIndex::find_shader(std::string_view name, const Asset& user) const {
  const auto list = [&] { return make_table<Table>(reachable(), AssetKind::shader, declared_name); };
  return nearest(shader_names_.get(0, list), std::string(name), user);
}

std::optional<std::string> AssetIndex::find_package(std::string_view name, const Asset& user) const {
  const std::string& project = project_of(user).folder;
  std::vector<std::string> folders = package_folders_.get(project, [&] { return package_folders(project); });
  // A package's own repository has it at the top or in any folder, with no project around it.
  for (std::string_view folder = user.path; folder != folder_of(folder) && !folder_of(folder).empty();) {
    folder = folder_of(folder);
    folders.emplace_back(folder);
    if (folder == user.input->root && user.input->is_package) break;
  }
  for (const std::string& folder : folders) {
    if (equals_ignoring_case(package_names_.get(folder, [&] { return package_name(folder); }), name)) return folder;
  }
  return std::nullopt;
}

std::optional<std::string> AssetIndex::find_in_any_case(std::string_view path) const {
  std::error_code error;
  if (std::filesystem::exists(to_path(path), error)) return std::string(path);
  const std::optional<std::string> folder = folder_of(path) == path ? std::nullopt : find_in_any_case(folder_of(path));
  if (!folder) return std::nullopt;
  const auto& entries = folder_entries_.get(*folder, [&] {
    std::set<std::pair<std::string, std::string>> names;
    for (std::filesystem::directory_iterator at(to_path(*folder), error), end; at != end; at.increment(error)) {
      const std::string name = to_utf8(at->path().filename());
      names.emplace(to_lower(name), name);
    }
    return names;
  });
  const std::string wanted = to_lower(file_name_of(path));
  const auto found = entries.lower_bound({wanted, ""});
  if (found == entries.end() || found->first != wanted) return std::nullopt;
  return join(*folder, found->second);
}

const UnityProject& AssetIndex::project_of(const Asset& asset) const {
  const std::string folder(folder_of(asset.path));
  return *folder_projects_.get(folder, [&] {
    const Input& input = *asset.input;
    const std::string project = input.is_package ? input.root : find_unity_project(folder).value_or(input.root);
    return &projects_.get(project, [&] {
      const auto settings = read_start(join(project, "ProjectSettings/ProjectSettings.asset"), max_text_size);
      return UnityProject{project, line_value(settings.value_or(""), "m_ActiveColorSpace:") == "0"};
    });
  });
}

unity::SourcePointer AssetIndex::shared_source(const std::string& path, const Input& input) const {
  return sources_.get({input.folder, path},
                      [&] { return std::make_shared<unity::SourceFile>(read_source(path, input)); });
}

unity::SourceFile read_source(const std::string& path, const Input& input) {
  try {
    return {input.shown(path), to_source_text(read_bytes(path))};
  } catch (Error& error) {
    error.diagnostic.origin.file = input.shown(path);
    throw;
  }
}

}  // namespace shaderferry::assets

#include "assets/asset_index.h"

#include <simdjson.h>

#include <algorithm>
#include <set>
#include <unordered_set>

#include "assets/files.h"
#include "assets/meta.h"
#include "base/diagnostic.h"
#include "base/hash_map.h"
#include "base/path.h"
#include "base/text.h"

namespace shaderferry::assets {
namespace {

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

}  // namespace

AssetIndex::AssetIndex(std::vector<Input> inputs, std::string excluded, const ProjectFinder& finder)
    : inputs_(std::move(inputs)), excluded_(std::move(excluded)), finder_(finder) {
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
  HashSet<std::string_view> seen;
  for (const Asset* asset : all.assets) seen.insert(asset->path);
  for (const Listing& listing : all.listings) {
    for (const Asset& asset : listing.assets) {
      if (seen.insert(asset.path).second) all.assets.push_back(&asset);
    }
  }
  return all;
}

std::vector<const Asset*> AssetIndex::reachable(AssetKind kind) const {
  std::vector<const Asset*> assets = surroundings_.get(0, [&] { return list_surroundings(); }).assets;
  std::erase_if(assets, [&](const Asset* asset) { return asset->kind != kind; });
  return assets;
}

const Asset* AssetIndex::find_guid(AssetKind kind, std::string_view guid, const Asset& user) const {
  return guids_.get(kind, [&] { return reachable(kind); }).find(to_lower(guid), user);
}

const Asset* AssetIndex::find_shader(std::string_view name, const Asset& user) const {
  const ShadersByName& shaders = shader_names_.get(0, [&] {
    ShadersByName all;
    for (const Asset* asset : reachable(AssetKind::shader)) all[declared_name(*asset)].push_back(asset);
    all.erase("");
    return all;
  });
  const auto found = shaders.find(std::string(name));
  if (found == shaders.end()) return nullptr;
  return *std::min_element(found->second.begin(), found->second.end(), [&](const Asset* a, const Asset* b) {
    return std::pair(shared_folder_length(b->path, user.path), a->path) <
           std::pair(shared_folder_length(a->path, user.path), b->path);
  });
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
    const std::string project = input.is_package ? input.root : finder_.project_around(folder).value_or(input.root);
    return &projects_.get(project, [&] {
      const auto settings = read_start(join(project, "ProjectSettings/ProjectSettings.asset"), max_text_size);
      return UnityProject{project, line_value(settings.value_or(""), "m_ActiveColorSpace:") == "0"};
    });
  });
}

unity::SourcePointer AssetIndex::shared_source(const std::string& path, const Input& input) const {
  const auto read = [&] { return std::make_shared<const unity::SourceFile>(read_source(path, input)); };
  if (!equals_ignoring_case(extension_of(path), ".shadersubgraph")) return sources_.get({input.folder, path}, read);
  // These are large, and only what is parsed from them is used again.
  const std::lock_guard lock(sub_graphs_mutex_);
  std::weak_ptr<const unity::SourceFile>& in_use = sub_graphs_[{input.folder, path}];
  unity::SourcePointer file = in_use.lock();
  if (!file) in_use = file = read();
  return file;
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

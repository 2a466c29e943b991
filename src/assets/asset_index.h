// Every asset that a run can reach, by GUID and by name.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "assets/asset.h"
#include "assets/guid_table.h"
#include "assets/listing.h"
#include "base/memo.h"
#include "unity/sources.h"

namespace shaderferry::assets {

struct UnityProject {
  std::string folder;
  bool is_gamma = false;
};

/// Safe to use from several threads. It reads no more than a question needs: the project around an input is listed at
/// the first look-up.
class AssetIndex {
 public:
  /// Nothing in the folder `excluded` is an asset.
  AssetIndex(std::vector<Input> inputs, std::string excluded, const ProjectFinder& finder);

  /// What the inputs name or hold, in the order of the inputs and then by path.
  const Listing& selected() const { return selected_; }

  /// The selected assets, then the others of their projects, packages and package caches.
  std::vector<const Asset*> reachable(AssetKind kind) const;

  /// Where several have the GUID or the name, as when the input holds several projects, the one nearest to `user`.
  const Asset* find_guid(AssetKind kind, std::string_view guid, const Asset& user) const;
  const Asset* find_shader(std::string_view name, const Asset& user) const;

  /// The folder that `Packages/NAME` stands for.
  std::optional<std::string> find_package(std::string_view name, const Asset& user) const;

  /// Finds a file or folder as Windows and macOS would, where its author wrote the path. An exact match comes first.
  std::optional<std::string> find_in_any_case(std::string_view path) const;

  /// The project that `asset` is part of; failing that, its input.
  const UnityProject& project_of(const Asset& asset) const;

  /// A file that several shaders may share, read once. Throws Error.
  unity::SourcePointer shared_source(const std::string& path, const Input& input) const;

 private:
  using ShadersByName = std::unordered_map<std::string, std::vector<const Asset*>>;
  struct Surroundings {
    std::deque<Listing> listings;
    std::vector<const Asset*> assets;
  };

  Surroundings list_surroundings() const;

  std::vector<Input> inputs_;
  std::string excluded_;
  Listing selected_;
  const ProjectFinder& finder_;
  Memo<int, Surroundings> surroundings_;
  Memo<AssetKind, GuidTable> guids_;
  Memo<int, ShadersByName> shader_names_;
  Memo<std::string, std::vector<std::string>> package_folders_;
  Memo<std::string, std::string> package_names_;
  Memo<std::string, std::set<std::pair<std::string, std::string>>> folder_entries_;  // in lower case, and as they are
  Memo<std::string, UnityProject> projects_;
  Memo<std::string, const UnityProject*> folder_projects_;
  Memo<std::pair<std::string, std::string>, unity::SourcePointer> sources_;
  mutable std::mutex sub_graphs_mutex_;
  mutable std::map<std::pair<std::string, std::string>, std::weak_ptr<const unity::SourceFile>> sub_graphs_;
};

/// Reads a file as text. Throws Error, with the file as its origin.
unity::SourceFile read_source(const std::string& path, const Input& input);

}  // namespace shaderferry::assets

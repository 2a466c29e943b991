#include "preview/subject.h"

#include <fmt/core.h>

#include "assets/asset.h"
#include "assets/files.h"
#include "assets/godot_project.h"
#include "base/path.h"
#include "engine/converted_folder.h"
#include "engine/temporary_folder.h"

namespace shaderferry::preview {
namespace {

std::vector<Item> items_of(const std::vector<project::AssetResult>& assets) {
  std::vector<Item> items;
  for (const project::AssetResult& asset : assets) {
    if (!asset.material.empty()) items.push_back({asset.source, asset.material, asset.scene, asset.renames});
  }
  return items;
}

/// The project around a Godot file, unless there is none or it is one of Godot 3, which Godot 4 would not run.
std::optional<std::string> godot_4_project_of(const std::string& file) {
  std::optional<std::string> folder = assets::find_godot_project(folder_of(file));
  const auto settings =
      folder ? assets::read_start(join(*folder, "project.godot"), assets::max_text_size) : std::nullopt;
  if (!settings || assets::is_godot3_project(*settings)) return std::nullopt;
  return folder;
}

Subject open_godot_file(const std::string& file, const std::string& spare_folder) {
  Subject subject{.items = {{std::string(file_name_of(file)), file}}};
  if (const auto project = godot_4_project_of(file)) {
    subject.project = *project;
    subject.items[0].resource = fmt::format("res://{}", path_below(file, *project).value());
  } else {
    subject.project = spare_folder;
    engine::write_file(join(spare_folder, "project.godot"), "config_version=5\n");
  }
  return subject;
}

}  // namespace

Subject open_subject(const std::string& input, project::Options options) {
  const std::string path = project::absolute_path(input);
  // Like a package, a folder holds many assets.
  const assets::AssetKind kind =
      assets::kind_of(assets::is_file(path) ? path : "").value_or(assets::AssetKind::package);
  if (kind == assets::AssetKind::godot_resource) return open_godot_file(path, options.output);
  if (engine::is_converted_folder(path)) {
    const engine::ConvertedFolder converted = engine::read_converted_folder(path);
    return {converted.project, items_of(converted.assets), false, converted.folder};
  }
  options.inputs = {input};
  project::Result result = project::convert(options);
  const bool is_single = kind != assets::AssetKind::package;
  Subject subject{result.godot_project, items_of(result.assets), is_single};
  // A material brings its shader into the report too.
  if (is_single) std::erase_if(subject.items, [&](const Item& item) { return item.label != file_name_of(path); });
  subject.conversion = std::move(result);
  return subject;
}

}  // namespace shaderferry::preview

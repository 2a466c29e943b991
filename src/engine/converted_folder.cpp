#include "engine/converted_folder.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "assets/files.h"
#include "assets/godot_project.h"
#include "base/path.h"
#include "project/report.h"

namespace shaderferry::engine {
namespace {

project::AssetResult read_entry(const nlohmann::json& entry) {
  project::AssetResult asset{.source = entry.at("source"), .kind = entry.value("kind", "")};
  asset.shaders = entry.value("shaders", asset.shaders);
  asset.material = entry.value("material", "");
  asset.pass_materials = entry.value("pass_materials", asset.pass_materials);
  asset.scene = entry.value("scene", "");
  asset.renames = entry.value("renames", asset.renames);
  return asset;
}

}  // namespace

std::string ConvertedFolder::disk_path(std::string_view resource) const {
  return resolve_resource(resource, project, "");
}

bool is_converted_folder(const std::string& folder) { return assets::is_file(join(folder, project::report_file)); }

ConvertedFolder read_converted_folder(const std::string& folder) {
  if (!is_converted_folder(folder)) {
    throw project::PathError(
        fmt::format("{} has no {}. Name the folder that `convert -o` wrote.", folder, project::report_file));
  }
  ConvertedFolder converted{.folder = project::absolute_path(folder)};
  converted.project = assets::find_godot_project(converted.folder).value_or("");
  if (converted.project.empty()) {
    throw project::PathError(fmt::format("{} is no longer in a Godot project. Convert again.", folder));
  }
  const std::string file = join(folder, project::report_file);
  try {
    const nlohmann::json report = nlohmann::json::parse(assets::read_bytes(file, size_t{1} << 30));
    for (const nlohmann::json& entry : report.at("assets")) converted.assets.push_back(read_entry(entry));
  } catch (const nlohmann::json::exception& error) {
    throw project::PathError(fmt::format("{} is damaged ({}). Convert again.", file, error.what()));
  }
  return converted;
}

}  // namespace shaderferry::engine

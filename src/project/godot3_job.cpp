#include "project/godot3_job.h"

#include <algorithm>

#include "base/path.h"
#include "base/text.h"
#include "godot3/resource/subset.h"
#include "godot3/script_calls.h"
#include "project/resource_text.h"
#include "project/source_lines.h"

namespace shaderferry::project {
namespace {

using GodotFile = godot3::File;

constexpr std::string_view embedded_material_ending = ".embedded.material.tres";

std::string default_material_text(std::string_view shader) {
  ResourceText text;
  return text.as_resource("ShaderMaterial", {{"shader", text.add_external("Shader", shader)}});
}

void add_scripts(const std::string& folder, std::set<std::string>& scripts) {
  assets::for_each_entry(folder, [&](std::string_view name, assets::EntryKind kind) {
    if (kind == assets::EntryKind::folder) add_scripts(join(folder, name), scripts);
    if (name.ends_with(".gd") || name.ends_with(".cs")) scripts.insert(join(folder, name));
  });
}

}  // namespace

Godot3Job::Godot3Job(const assets::AssetIndex& index, OutputNames& names) {
  std::vector<std::pair<const GodotFile*, const assets::Input*>> subjects;
  for (const assets::Asset& asset : index.selected().assets) {
    constexpr size_t header_size = size_t{64} << 10;
    const bool is_shader = asset.kind == assets::AssetKind::shader &&
                           !godot3::find_shader_type(assets::read_start(asset.path, header_size).value_or("")).empty();
    if (!is_shader && asset.kind != assets::AssetKind::godot_resource) continue;
    taken_.insert(&asset);
    const GodotFile& file = files_.open(asset.path, asset.input->folder);
    if (concerns_shaders(file)) subjects.emplace_back(&file, asset.input);
  }
  // Where a project has both NAME.shader and NAME.gdshader, the second keeps its name.
  std::stable_partition(subjects.begin(), subjects.end(),
                        [](auto& each) { return !each.first->path.ends_with(".shader"); });
  for (const auto& [file, input] : subjects) {
    plan(*file, *input, names);
    outputs_.at(file).is_reported = true;
    if (!file->project->settings.empty() || input->file.empty()) projects_.emplace(file->project->folder, input);
  }
  for (size_t i = 0; i < order_.size(); ++i) {  // grows as it goes
    for (const GodotFile* needed : files_.dependencies(*order_[i])) plan(*needed, outputs_.at(order_[i]).input, names);
  }
}

bool Godot3Job::concerns_shaders(const GodotFile& file) {
  if (!file.resource) return true;
  const auto is_about_shaders = [](const GodotFile& each) {
    return each.resource &&
           std::any_of(each.resource->sections.begin(), each.resource->sections.end(), [](auto& section) {
             const std::string type = section.attribute("type");
             return type == "Shader" || type == "VisualShader" || type == "ShaderMaterial";
           });
  };
  const std::vector<const GodotFile*> needed = files_.dependencies(file);
  return is_about_shaders(file) || std::any_of(needed.begin(), needed.end(), [](const GodotFile* each) {
           return each->resource && each->resource->sections.front().attribute("type") == "ShaderMaterial";
         });
}

void Godot3Job::plan(const GodotFile& file, const assets::Input& input, OutputNames& names) {
  const auto [entry, is_new] = outputs_.try_emplace(&file);
  if (!is_new) return;
  order_.push_back(&file);
  Output& output = entry->second;
  output.input = input;
  output.input.root = file.project->folder;
  output.asset = {file.path, assets::AssetKind::godot_resource, &output.input};
  output.ending = file.kind == GodotFile::Kind::shader
                      ? ".gdshader"
                      : assets::portable_path("x" + std::string(extension_of(file.path))).substr(1);
  const bool embeds =
      file.resource && file.resource->sections.front().attribute("type") != "ShaderMaterial" && concerns_shaders(file);
  names.assign(output.asset, {output.ending, file.kind == GodotFile::Kind::shader ? ".material.tres"
                                             : embeds                             ? embedded_material_ending
                                                                                  : output.ending});
}

std::string Godot3Job::path_of(const Run& run, const GodotFile& file) const {
  const Output& output = outputs_.at(&file);
  return run.names.stem(output.asset) + output.ending;
}

/// All of the projects' resources, since a shader's materials may lie outside the input.
std::vector<const GodotFile*> Godot3Job::list_resources() {
  std::set<const GodotFile*> resources(order_.begin(), order_.end());
  for (const auto& [folder, input] : projects_) {
    for (const assets::Asset& asset : assets::list_assets(folder, *input, {}).assets) {
      if (asset.kind == assets::AssetKind::godot_resource) resources.insert(&files_.open(asset.path, folder));
    }
  }
  return {resources.begin(), resources.end()};
}

void Godot3Job::describe_resource(const Run& run, const GodotFile& file, const godot3::Resource& upgraded,
                                  AssetResult& result) {
  const std::string own_path = run.output.resource_path(path_of(run, file));
  const std::string own_type = upgraded.sections.front().attribute("type");
  const bool is_shader = own_type.ends_with("Shader");
  result.kind = own_type.empty() ? "scene" : is_shader ? "shader" : "material";
  if (own_type.empty()) result.scene = own_path;
  if (is_shader) result.shaders.push_back(own_path);
  if (own_type == "ShaderMaterial") result.material = own_path;

  std::string material = is_shader ? default_material_text(own_path) : "";
  for (const godot3::Section& section : upgraded.sections) {
    const std::string type = section.attribute("type");
    if (section.tag == "ext_resource" && type == "Shader") result.shaders.push_back(section.attribute("path"));
    if (section.tag == "sub_resource" && type == "ShaderMaterial" && material.empty() && result.material.empty()) {
      material = godot3::extract_material(upgraded, section);
    }
  }
  if (!material.empty()) {
    const std::string path = run.names.stem(outputs_.at(&file).asset) + std::string(embedded_material_ending);
    result.material = run.output.write(path, material, result.diagnostics);
  }
  for (const GodotFile* needed : files_.dependencies(file)) {
    if (!result.material.empty() || !needed->resource) continue;
    if (needed->resource->sections.front().attribute("type") == "ShaderMaterial") {
      result.material = run.output.resource_path(path_of(run, *needed));
    }
  }
}

void Godot3Job::write(const Run& run, const GodotFile& file, godot3::Upgrader& upgrader, AssetResult& result) {
  if (std::optional<Diagnostic> failure = upgrader.failure_of(file))
    return report(result.diagnostics, std::move(*failure));
  godot3::UpgradedFile upgraded = upgrader.upgrade(file);
  result.diagnostics = std::move(upgraded.diagnostics);
  result.renames = std::move(upgraded.renames);
  const std::string written = run.output.write(path_of(run, file), upgraded.bytes, result.diagnostics);
  if (!outputs_.at(&file).is_reported) return;
  if (upgraded.resource) return describe_resource(run, file, *upgraded.resource, result);
  result.shaders = {written};
  const std::string material = run.names.stem(outputs_.at(&file).asset) + ".material.tres";
  result.material = run.output.write(material, default_material_text(written), result.diagnostics);
}

void Godot3Job::run(const Run& run, Result& result) {
  if (order_.empty()) return;
  const godot3::Survey survey(files_, list_resources());
  godot3::Upgrader upgrader(files_, survey,
                            [&](const GodotFile& file) { return run.output.resource_path(path_of(run, file)); });
  std::map<std::string, std::string> renames;
  for (const GodotFile* file : order_) {
    const Output& output = outputs_.at(file);
    AssetResult entry{.source = output.asset.shown(),
                      .kind = file->kind == GodotFile::Kind::shader ? "shader" : "material"};
    attempt(entry.diagnostics, [&] {
      if (file->kind != GodotFile::Kind::other) return write(run, *file, upgrader, entry);
      const std::string path = path_of(run, *file);
      run.output.copy(path, file->path, entry.diagnostics);
      if (!survey.needs_mipmaps(*file) || assets::is_file(run.output.disk_path(path + ".import"))) return;
      run.output.write(path + ".import", "[remap]\n\nimporter=\"texture\"\n\n[params]\n\nmipmaps/generate=true\n",
                       entry.diagnostics);
    });
    renames.insert(entry.renames.begin(), entry.renames.end());
    if (output.is_reported) {
      entry.source_text = to_text(file->bytes);
      quote_source_lines(output.asset, entry);
      result.assets.push_back(std::move(entry));
      continue;
    }
    for (Diagnostic& diagnostic : entry.diagnostics) {
      diagnostic.origin.file = entry.source;
      result.diagnostics.push_back(std::move(diagnostic));
    }
  }
  for (const auto& [folder, input] : projects_) {
    std::set<std::string> scripts;
    add_scripts(folder, scripts);
    for (const std::string& script : scripts) {
      const std::string text = to_text(assets::read_start(script, assets::max_text_size).value_or(""));
      for (Diagnostic& note : godot3::find_script_calls(text, renames)) {
        note.origin.file = input->shown(script);
        result.diagnostics.push_back(std::move(note));
      }
    }
  }
}

}  // namespace shaderferry::project

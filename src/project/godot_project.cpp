#include "project/godot_project.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/embedded.h"
#include "base/path.h"
#include "base/text.h"
#include "project/material_text.h"
#include "project/settings_text.h"

namespace shaderferry::project {
namespace {

constexpr std::string_view project_file = "res://project.godot";
constexpr std::string_view runtime_folder = "res://shaderferry/";
constexpr std::string_view helper_script = "helper.gd";
constexpr std::pair<std::string_view, std::string_view> autoloads[] = {{helper_script, "ShaderFerry"},
                                                                       {"lighting.gd", "ShaderFerryLighting"}};

std::string new_project_text(std::string_view folder) {
  return fmt::format("config_version=5\n\n[application]\n\nconfig/name={}\n",
                     string_literal(assets::portable_path(file_name_of(folder))));
}

std::string global_value(const Parameter& global) {
  if (!texture_class(global.type).empty()) return "\"\"";
  if (global.type == "mat2") return "PackedFloat32Array(1, 0, 0, 1)";
  if (global.type == "mat3") return "Basis(1, 0, 0, 0, 1, 0, 0, 0, 1)";
  if (global.type == "mat4") return "Projection(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)";
  return parameter_literal(global, global.value);
}

std::string global_type(const Parameter& global) { return global.is_color ? "color" : global.type; }

/// The uniform type that an entry of [shader_globals] serves.
std::string registered_type(std::string_view entry) {
  const size_t start = entry.find('"', entry.find(':', entry.find("\"type\""))) + 1;
  const std::string_view type = entry.substr(start, entry.find('"', start) - start);
  return std::string(type == "color" || type == "rect2" ? "vec4" : type == "transform" ? "mat4" : type);
}

/// An entry that is there keeps its value: the user may have set it.
Settings missing_globals(std::string_view project, OutputFolder& output, Result& result, bool force) {
  const Settings present = read_settings(project, "shader_globals");
  Settings added;
  Settings settled;
  for (AssetResult& asset : result.assets) {
    for (const Parameter& global : asset.parameters) {
      if (global.scope != unity::PropertyScope::global || global.array_length > 0) continue;
      const std::string key = "global " + global.name;
      const auto [type, is_first] = settled.emplace(global.name, global.type);
      if (is_first) {
        const auto old = present.find(global.name);
        if (old != present.end()) type->second = registered_type(old->second);
        const bool is_outdated =
            type->second != global.type && (force || output.is_recorded(key, hash_of(type->second)));
        if (old == present.end() || is_outdated) {
          type->second = global.type;
          added[global.name] =
              fmt::format(R"({{"type": "{}", "value": {}}})", global_type(global), global_value(global));
          output.record(key, hash_of(global.type));
        }
      }
      if (type->second == global.type) continue;
      report(asset.diagnostics, {Severity::warning, "global-type-conflict",
                                 fmt::format("The global {} is a {} here and a {} in project.godot.", global.name,
                                             global.type, type->second)});
    }
  }
  return added;
}

/// Whether a script will have to set something that takes more than set_shader_parameter().
bool calls_for_helper(const AssetResult& asset) {
  const auto is_set_by_script = [](const Parameter& parameter) {
    return parameter.scope == unity::PropertyScope::global && !parameter.name.starts_with("shaderferry_");
  };
  return !asset.switches.empty() || std::any_of(asset.parameters.begin(), asset.parameters.end(), is_set_by_script);
}

/// What the helper must know: the mirrored axis, and which materials declare each global array.
Settings helper_settings(std::string_view project, const Result& result, Mirror mirror) {
  std::map<std::string, std::set<std::string>> users;
  for (const AssetResult& asset : result.assets) {
    for (const Parameter& parameter : asset.parameters) {
      if (parameter.array_length == 0 || asset.material.empty()) continue;
      std::set<std::string>& materials = users["global_arrays/" + parameter.name];
      materials.insert(asset.material);
      materials.insert(asset.pass_materials.begin(), asset.pass_materials.end());
    }
  }
  Settings present = read_settings(project, "shaderferry");
  Settings settings = {{"mirror", string_literal(std::array{"x", "z", "none"}.at(static_cast<size_t>(mirror)))}};
  for (auto& [key, materials] : users) {
    // Earlier runs may have converted others. No output path holds a quotation mark.
    const std::vector<std::string_view> pieces = split(present[key], '"');
    for (size_t i = 1; i < pieces.size(); i += 2) materials.emplace(pieces[i]);
    settings[key] = fmt::format("PackedStringArray(\"{}\")", fmt::join(materials, "\", \""));
  }
  return settings;
}

}  // namespace

void complete_godot_project(OutputFolder& output, Result& result, const Options& options) {
  const std::string file = output.disk_path(project_file);
  std::string text = assets::is_file(file) ? assets::read_bytes(file) : new_project_text(output.project());
  text = with_settings(text, "shader_globals", missing_globals(text, output, result, options.force));

  std::set<std::string> runtime_files;
  for (const AssetResult& asset : result.assets) {
    runtime_files.insert(asset.runtime_files.begin(), asset.runtime_files.end());
  }
  if (options.wants_helper || std::any_of(result.assets.begin(), result.assets.end(), calls_for_helper)) {
    runtime_files.emplace(helper_script);
    text = with_settings(text, "shaderferry", helper_settings(text, result, options.mirror));
  }
  for (const std::string& name : runtime_files) {
    output.write(std::string(runtime_folder) + name, embedded_file("data/runtime/" + name).value(), result.diagnostics);
  }
  for (const auto& [script, name] : autoloads) {
    if (!runtime_files.contains(std::string(script))) continue;
    if (read_settings(text, "autoload").contains(std::string(name))) continue;
    text = with_settings(text, "autoload", {{std::string(name), fmt::format("\"*{}{}\"", runtime_folder, script)}});
  }
  output.replace(project_file, text);
}

}  // namespace shaderferry::project

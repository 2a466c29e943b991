#include "engine/check.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "assets/files.h"
#include "base/text.h"
#include "engine/converted_folder.h"
#include "html/report_page.h"

namespace shaderferry::engine {
namespace {

struct Refusal {
  nlohmann::json error;
  std::vector<std::string_view> renderer_titles;
};

using Refusals = std::map<std::string, std::vector<Refusal>>;  // by resource

std::vector<std::string> resources_of(const project::AssetResult& asset) {
  std::vector<std::string> resources = asset.shaders;
  if (!asset.material.empty()) resources.push_back(asset.material);
  resources.insert(resources.end(), asset.pass_materials.begin(), asset.pass_materials.end());
  return resources;
}

/// Godot follows an error with others that only say that something failed, so the first one stands for them all.
void add_refusal(std::vector<Refusal>& refusals, const nlohmann::json& errors, std::string_view renderer_title) {
  const auto has_line = [](const nlohmann::json& error) { return error.contains("line"); };
  const auto located = std::find_if(errors.begin(), errors.end(), has_line);
  const nlohmann::json& error = located != errors.end() ? *located : errors.front();
  auto same = std::find_if(refusals.begin(), refusals.end(), [&](const Refusal& each) { return each.error == error; });
  if (same == refusals.end()) same = refusals.insert(same, {error, {}});
  same->renderer_titles.push_back(renderer_title);
}

std::set<std::string_view> names_in(std::string_view line) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
  std::set<std::string_view> names;
  for (size_t start = 0; (start = line.find_first_of(letters, start)) != std::string_view::npos;) {
    const size_t end = std::min(line.find_first_not_of(letters, start), line.size());
    if (line[start] > '9') names.insert(line.substr(start, end - start));
    start = end;
  }
  return names;
}

/// A port keeps the author's names, so the source of one of its lines is the line that shares most of them.
/// Gives 0 unless one line stands out.
int closest_line(const std::vector<std::string_view>& source, std::string_view port_line) {
  const std::set<std::string_view> wanted = names_in(port_line);
  int best_line = 0;
  double best_share = 0.25;
  for (size_t i = 0; i < source.size(); ++i) {
    const std::set<std::string_view> names = names_in(source[i]);
    const size_t shared = std::count_if(names.begin(), names.end(), [&](auto name) { return wanted.contains(name); });
    const double share = static_cast<double>(shared) / std::max<size_t>(names.size() + wanted.size() - shared, 1);
    if (share >= best_share) best_line = share > best_share ? static_cast<int>(i) + 1 : 0;
    best_share = std::max(best_share, share);
  }
  return best_line;
}

void report_refusal(const ConvertedFolder& converted, const std::string& resource, const Refusal& refusal,
                    project::AssetResult& asset) {
  Diagnostic diagnostic{Severity::error, "godot-refused"};
  const std::string file = refusal.error.value("file", "");
  diagnostic.message = fmt::format("On {}: Godot refuses {}{}", fmt::join(refusal.renderer_titles, ", "),
                                   file.empty() ? resource + ": " : "", error_text(refusal.error));
  const std::string port = to_text(assets::read_start(converted.disk_path(file), assets::max_text_size).value_or(""));
  const std::vector<std::string_view> port_lines = split(port, '\n');
  const size_t line = refusal.error.value("line", 0);
  if (!port.empty() && line > 0 && line <= port_lines.size()) {
    diagnostic.message += fmt::format(" That line is `{}`.", trim(port_lines[line - 1]));
    const std::vector<std::string_view> source = split(asset.source_text, '\n');
    diagnostic.origin.line = asset.kind == "shader" ? closest_line(source, port_lines[line - 1]) : 0;
    if (diagnostic.origin.line > 0)
      asset.source_lines[{"", diagnostic.origin.line}] = source[diagnostic.origin.line - 1];
  }
  report(asset.diagnostics, diagnostic);
}

void report_refusals(ConvertedFolder& converted, const Refusals& refusals) {
  html::restore_source_texts(converted.folder, converted.assets);
  for (project::AssetResult& asset : converted.assets) {
    for (const std::string& resource : resources_of(asset)) {
      // A material whose shader is refused says the same again.
      const bool is_shader = std::count(asset.shaders.begin(), asset.shaders.end(), resource) > 0;
      if (!refusals.contains(resource) || (!is_shader && !asset.diagnostics.empty())) continue;
      for (const Refusal& refusal : refusals.at(resource)) report_refusal(converted, resource, refusal, asset);
    }
  }
}

}  // namespace

CheckResult check(const CheckOptions& options) {
  ConvertedFolder converted = read_converted_folder(options.folder);
  const Godot godot(options.godot);
  godot.import_textures(converted.project);

  std::vector<std::string> resources;
  std::set<std::string> listed;
  for (const project::AssetResult& asset : converted.assets) {
    for (const std::string& resource : resources_of(asset)) {
      if (listed.insert(resource).second) resources.push_back(resource);
    }
  }

  CheckResult result{.file_count = resources.size()};
  Refusals refusals;
  size_t done = 0;
  const size_t total = resources.size() * (options.renderers.empty() ? renderers.size() : options.renderers.size());
  for (const Renderer& renderer : renderers) {
    if (!options.renderers.empty() && !options.renderers.contains(std::string(renderer.name))) continue;
    const auto on_answer = [&](const nlohmann::json& answer) {
      if (!answer["errors"].empty()) add_refusal(refusals[answer["item"]], answer["errors"], renderer.title);
      if (options.on_progress) options.on_progress(++done, total);
    };
    try {
      godot.run_items({"check.gd", converted.project, std::string(renderer.name), on_answer}, {{"items", resources}});
      result.renderer_titles.push_back(renderer.title);
    } catch (const RendererError& error) {
      if (!options.renderers.empty()) throw;
      report(result.findings.diagnostics,
             {Severity::warning, "renderer-unavailable", fmt::format("{}, so it was not checked.", error.what())});
    }
  }
  if (!refusals.empty()) report_refusals(converted, refusals);
  result.findings.assets = std::move(converted.assets);
  return result;
}

}  // namespace shaderferry::engine

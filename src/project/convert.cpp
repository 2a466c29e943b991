#include "project/convert.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "html/report_page.h"
#include "project/godot3_job.h"
#include "project/godot_project.h"
#include "project/inputs.h"
#include "project/parallel.h"
#include "project/plan.h"
#include "project/report.h"

namespace shaderferry::project {
namespace {

void write_reports(OutputFolder& output, const Result& result) {
  const std::string report = report_json(result);
  output.replace(report_file, report);
  const auto read_resource = [&](const std::string& resource) {
    return output.read_start(resource, html::max_shown_size);
  };
  output.replace(html::page_file,
                 [&](const auto& append) { html::write_report_page(result, report, read_resource, append); });
}

void report_what_was_skipped(const assets::Listing& listing, Result& result) {
  for (const std::string& folder : listing.unreadable_folders) {
    result.diagnostics.push_back(
        {Severity::error, "unreadable-file", "The folder cannot be listed.", {.file = folder}});
  }
  for (const assets::Asset& asset : listing.assets) {
    if (asset.kind != assets::AssetKind::package || asset.is_missing) continue;
    result.diagnostics.push_back({result.assets.empty() ? Severity::warning : Severity::note,
                                  "package-skipped",
                                  "A package inside a folder is not opened. Name it as an input to convert it.",
                                  {.file = asset.shown()}});
  }
  if (result.assets.empty()) {
    result.diagnostics.push_back({Severity::warning, "nothing-found", "The input holds no shader, graph or material."});
  }
}

bool has_severity(const Diagnostics& diagnostics, Severity severity) {
  return std::any_of(diagnostics.begin(), diagnostics.end(), [&](auto& each) { return each.severity == severity; });
}

}  // namespace

Status AssetResult::status() const {
  if (has_severity(diagnostics, Severity::error)) return Status::failed;
  return has_severity(diagnostics, Severity::warning) ? Status::approximate : Status::exact;
}

size_t Result::count(Status status) const {
  return std::count_if(assets.begin(), assets.end(), [&](auto& asset) { return asset.status() == status; });
}

bool Result::has_failures() const { return count(Status::failed) > 0 || has_severity(diagnostics, Severity::error); }

Result convert(const Options& options) {
  if (options.switches.size() > max_switches) {
    throw std::invalid_argument(
        fmt::format("at most {} keywords can be switched: each doubles the variants", max_switches));
  }
  const std::string folder = absolute_path(options.output);
  const assets::ProjectFinder projects;
  std::vector<assets::Input> inputs = find_inputs(options.inputs, folder, projects);
  OutputFolder output(folder, options.force);
  output.protect(inputs);
  Result result{.godot_project = output.project(), .report = output.disk_path(report_file)};
  unpack_packages(inputs, output, result.diagnostics);

  const assets::AssetIndex index(std::move(inputs), folder, projects);
  const TextureStore textures(index, output);
  OutputNames names;
  const Run run{options, index, names, output, textures};
  Godot3Job godot3_job(index, names);
  Plan plan;
  for (const assets::Asset& asset : index.selected().assets) {
    if (!godot3_job.takes(asset)) plan.add(asset, names);
  }
  with_threads(options.threads, [&] { result.assets = plan.carry_out(run, names); });
  godot3_job.run(run, result);

  report_what_was_skipped(index.selected(), result);
  attempt(result.diagnostics, [&] { complete_godot_project(output, result, options); });
  attempt(result.diagnostics, [&] { with_threads(options.threads, [&] { write_reports(output, result); }); });
  attempt(result.diagnostics, [&] { output.finish(); });
  result.files_written = output.written();
  result.files_unchanged = output.unchanged();
  result.files_kept = output.kept();
  return result;
}

}  // namespace shaderferry::project

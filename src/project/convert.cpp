#include "project/convert.h"

#include <fmt/format.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <mutex>

#include "base/text.h"
#include "html/report_page.h"
#include "project/godot3_job.h"
#include "project/godot_project.h"
#include "project/report.h"
#include "project/run.h"
#include "project/shader_job.h"

namespace shaderferry::project {
namespace {

using assets::Asset;
using assets::AssetKind;

assets::Input open_input(const std::string& argument) {
  assets::Input input{.folder = absolute_path(argument)};
  if (assets::is_file(input.folder)) {
    if (assets::kind_of(input.folder).value_or(AssetKind::code) >= AssetKind::code) {
      throw PathError(fmt::format("{} is not a shader, a graph, a material or a .unitypackage", argument));
    }
    input.file = input.folder;
    input.folder = assets::folder_of(input.file);
  } else if (!assets::is_folder(input.folder)) {
    throw PathError(fmt::format("there is no file or folder {}", argument));
  }
  input.root = assets::find_unity_project(input.folder).value_or(input.folder);
  return input;
}

std::string shown_text(const std::string& path) {
  const std::string bytes = assets::read_start(path, html::max_shown_size).value_or("");
  return bytes.find('\0') == std::string::npos ? to_text(bytes) : "";
}

void write_reports(OutputFolder& output, const Result& result) {
  const std::string report = report_json(result);
  output.replace(report_file, report);
  const auto read_resource = [&](const std::string& resource) { return shown_text(output.disk_path(resource)); };
  output.replace(html::page_file, html::report_page(result, report, read_resource));
}

/// Keeps the lines that diagnostics point to, for showing them later.
void quote_source_lines(const Asset& asset, AssetResult& result) {
  for (Diagnostic& diagnostic : result.diagnostics) {
    Origin& origin = diagnostic.origin;
    if (origin.file == result.source) origin.file.clear();
    if (origin.line <= 0 || !origin.node.empty() || result.source_lines.contains({origin.file, origin.line})) continue;
    const std::string path = origin.file.empty() ? asset.path : assets::join(asset.input->folder, origin.file);
    const std::string text = to_text(assets::read_start(path, assets::max_text_size).value_or(""));
    const std::vector<std::string_view> lines = split(text, '\n');
    if (text.empty() || static_cast<size_t>(origin.line) > lines.size()) continue;
    result.source_lines[{origin.file, origin.line}] = lines[origin.line - 1];
  }
}

/// Gives nothing for a file that turns out to hold no shader.
std::optional<AssetResult> convert_asset(const Run& run, const Asset& asset) {
  AssetResult result{.source = asset.shown(), .kind = asset.kind == AssetKind::graph ? "graph" : "shader"};
  attempt(result.diagnostics,
          [&] { convert_shader(run, asset, assets::read_source(asset.path, *asset.input), result); });
  quote_source_lines(asset, result);
  if (asset.kind != AssetKind::graph) result.source_text = shown_text(asset.path);
  return result;
}

std::vector<AssetResult> convert_assets(const Run& run, const std::vector<const Asset*>& work) {
  std::vector<std::optional<AssetResult>> results(work.size());
  std::mutex progress_mutex;
  size_t done = 0;
  tbb::parallel_for(size_t{0}, work.size(), [&](size_t i) {
    results[i] = convert_asset(run, *work[i]);
    const std::lock_guard lock(progress_mutex);
    if (run.options.on_progress) run.options.on_progress(++done, work.size());
  });
  std::vector<AssetResult> found;
  for (std::optional<AssetResult>& result : results) {
    if (result) found.push_back(std::move(*result));
  }
  return found;
}

bool has_severity(const Diagnostics& diagnostics, Severity severity) {
  return std::any_of(diagnostics.begin(), diagnostics.end(), [&](auto& each) { return each.severity == severity; });
}

}  // namespace

std::string absolute_path(const std::string& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(assets::to_path(path), error);
  std::string result = assets::to_utf8(std::filesystem::weakly_canonical(absolute, error));
  if (error || path.empty()) throw PathError(fmt::format("cannot use the path '{}': {}", path, error.message()));
  if (result.ends_with('/') && result.find('/') + 1 != result.size()) result.pop_back();
  return result;
}

Status AssetResult::status() const {
  if (has_severity(diagnostics, Severity::error)) return Status::failed;
  return has_severity(diagnostics, Severity::warning) ? Status::approximate : Status::exact;
}

size_t Result::count(Status status) const {
  return std::count_if(assets.begin(), assets.end(), [&](auto& asset) { return asset.status() == status; });
}

bool Result::has_failures() const { return count(Status::failed) > 0 || has_severity(diagnostics, Severity::error); }

Result convert(const Options& options) {
  constexpr size_t stack_size = size_t{16} << 20;
  const tbb::global_control stack(tbb::global_control::thread_stack_size, stack_size);
  std::optional<tbb::global_control> threads;
  if (options.threads > 0) threads.emplace(tbb::global_control::max_allowed_parallelism, options.threads);

  const std::string folder = absolute_path(options.output);
  std::vector<assets::Input> inputs;
  for (const std::string& argument : options.inputs) {
    const assets::Input& input = inputs.emplace_back(open_input(argument));
    if (input.file.empty() && input.folder == folder) throw PathError("the output folder must differ from the input");
  }
  OutputFolder output(folder, options.force);
  output.protect(inputs);
  const assets::AssetIndex index(std::move(inputs), folder);

  OutputNames names;
  Godot3Job godot3_job(index, names);
  std::vector<const Asset*> work;
  for (const Asset& asset : index.selected().assets) {
    if (asset.kind != AssetKind::shader && asset.kind != AssetKind::graph) continue;
    if (godot3_job.takes(asset)) continue;
    names.assign(asset, {".gdshader", ".material.tres"});
    work.push_back(&asset);
  }

  Result result{.godot_project = output.project(), .report = output.disk_path(report_file)};
  result.assets = convert_assets({options, index, names, output}, work);
  godot3_job.run({options, index, names, output}, result);
  attempt(result.diagnostics, [&] { complete_godot_project(output, result, options.force); });
  attempt(result.diagnostics, [&] { write_reports(output, result); });
  attempt(result.diagnostics, [&] { output.finish(); });
  result.files_written = output.written();
  result.files_unchanged = output.unchanged();
  result.files_kept = output.kept();
  return result;
}

}  // namespace shaderferry::project

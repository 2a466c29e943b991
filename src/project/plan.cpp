#include "project/plan.h"

#include <mutex>

#include "html/report_page.h"
#include "project/parallel.h"
#include "project/source_lines.h"

namespace shaderferry::project {
namespace {

using assets::AssetKind;

void run_shader_job(const Run& run, const ShaderJob& job) {
  if (job.asset == nullptr) return convert_shader(run, job, *job.materials.front()->stock_shader->source);
  Diagnostics& diagnostics = job.result->diagnostics;
  unity::SourceFile file;
  if (attempt(diagnostics, [&] { file = assets::read_source(job.asset->path, *job.asset->input); })) {
    if (job.asset->kind == AssetKind::shader) job.result->source_text = file.text.substr(0, html::max_shown_size);
    convert_shader(run, job, file);
  } else {
    fail_materials(run, job, diagnostics.back());
  }
  quote_source_lines(*job.asset, *job.result);
}

}  // namespace

ShaderJob& Plan::job_of(const assets::Asset& shader, OutputNames& names) {
  ShaderJob*& job = asset_jobs_[&shader];
  if (job == nullptr) {
    names.assign(shader, {".gdshader", ".material.tres", ".tscn"});
    results_.push_back({.source = shader.shown(), .kind = shader.kind == AssetKind::graph ? "graph" : "shader"});
    job = &shaders_.emplace_back(ShaderJob{&shader, &results_.back()});
  }
  return *job;
}

void Plan::add(const assets::Asset& asset, OutputNames& names) {
  if (asset.is_missing) return;
  if (asset.kind == AssetKind::shader || asset.kind == AssetKind::graph) job_of(asset, names);
  if (asset.kind != AssetKind::material) return;
  names.assign(asset, {".tres", ".material.tscn"});
  results_.push_back({.source = asset.shown(), .kind = "material"});
  materials_.push_back({&asset, &results_.back()});
}

std::vector<AssetResult> Plan::carry_out(const Run& run, OutputNames& names) {
  std::mutex progress_mutex;
  size_t done = 0;
  const auto count = [&](size_t more) {
    const std::lock_guard lock(progress_mutex);
    if (run.options.on_progress && more > 0) run.options.on_progress(done += more, results_.size());
  };

  for_each_in_parallel(materials_.size(), [&](size_t i) {
    MaterialJob& job = materials_[i];
    start_material(run, job);
    if (job.shader != nullptr || job.stock_shader != nullptr) return;
    job.material = {};
    quote_source_lines(*job.asset, *job.result);
    count(1);
  });

  std::map<std::pair<const stock::StockShader*, ColorSpace>, ShaderJob*> stock_jobs;
  for (MaterialJob& material : materials_) {
    if (material.shader != nullptr) job_of(*material.shader, names).materials.push_back(&material);
    if (material.stock_shader == nullptr) continue;
    ShaderJob*& job = stock_jobs[{material.stock_shader, run.port_options(*material.asset).color_space}];
    if (job == nullptr) job = &shaders_.emplace_front();  // these are the longest, so they start first
    job->materials.push_back(&material);
  }

  for_each_in_parallel(shaders_.size(), [&](size_t i) {
    const ShaderJob& job = shaders_[i];
    run_shader_job(run, job);
    for (MaterialJob* material : job.materials) material->material = {};
    count(job.materials.size() + (job.asset != nullptr ? 1 : 0));
  });
  return {std::make_move_iterator(results_.begin()), std::make_move_iterator(results_.end())};
}

}  // namespace shaderferry::project

#include "project/plan.h"

#include <algorithm>
#include <list>
#include <mutex>

#include "project/parallel.h"
#include "project/source_lines.h"

namespace shaderferry::project {
namespace {

using assets::AssetKind;

using Batch = std::vector<const ShaderJob*>;

/// A graph converts in about a millisecond, much of which goes to bringing each step's code back into the processor's
/// caches. So graphs take each step in batches, small enough to keep all threads busy.
std::vector<Batch> make_batches(const std::deque<ShaderJob>& jobs) {
  const auto is_graph = [](const ShaderJob& job) {
    return job.asset != nullptr && job.asset->kind == AssetKind::graph;
  };
  constexpr size_t largest_batch = 128;
  constexpr size_t batches_for_each_thread = 8;
  const size_t graphs = std::count_if(jobs.begin(), jobs.end(), is_graph);
  const size_t size = graphs > 1 ? std::min(graphs / (batches_for_each_thread * thread_count()), largest_batch) : 1;
  std::vector<Batch> batches;
  for (const ShaderJob& job : jobs) {
    const bool joins =
        is_graph(job) && !batches.empty() && is_graph(*batches.back()[0]) && batches.back().size() < size;
    (joins ? batches.back() : batches.emplace_back()).push_back(&job);
  }
  return batches;
}

void run_batch(const Run& run, const Batch& batch) {
  constexpr size_t most_held = size_t{4} << 20;
  for (auto next = batch.begin(); next != batch.end();) {
    std::list<ShaderConversion> conversions;
    for (size_t held = 0; next != batch.end() && held < most_held; ++next)
      held += conversions.emplace_back(run, **next).held_size();
    for (ShaderConversion& each : conversions) each.compile();
    for (ShaderConversion& each : conversions) each.write();
  }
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

  const std::vector<Batch> batches = make_batches(shaders_);
  for_each_in_parallel(batches.size(), [&](size_t i) {
    run_batch(run, batches[i]);
    for (const ShaderJob* job : batches[i]) count(job->materials.size() + (job->asset != nullptr ? 1 : 0));
  });
  return {std::make_move_iterator(results_.begin()), std::make_move_iterator(results_.end())};
}

}  // namespace shaderferry::project

// Deciding what a run converts and under which names, then running the jobs.
#pragma once

#include <deque>
#include <map>
#include <vector>

#include "project/material_job.h"
#include "project/shader_job.h"

namespace shaderferry::project {

class Plan {
 public:
  /// Takes on an asset if it is a shader, a graph or a material.
  void add(const assets::Asset& asset, OutputNames& names);

  /// Gives the entries in the order in which the assets were added, then those of shaders that lie outside the inputs
  /// and that their materials need. `names` is the run's.
  std::vector<AssetResult> carry_out(const Run& run, OutputNames& names);

 private:
  ShaderJob& job_of(const assets::Asset& shader, OutputNames& names);

  std::deque<AssetResult> results_;
  std::deque<MaterialJob> materials_;
  std::deque<ShaderJob> shaders_;
  std::map<const assets::Asset*, ShaderJob*> asset_jobs_;
};

}  // namespace shaderferry::project

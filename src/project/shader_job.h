// One shader and the materials that use it, on their way to .gdshader and .tres files.
#pragma once

#include <vector>

#include "project/material_job.h"
#include "project/run.h"

namespace shaderferry::project {

struct ShaderJob {
  /// A ShaderLab file or a graph, which gets a default material and an entry in the report. Null for a stock shader.
  const assets::Asset* asset = nullptr;
  AssetResult* result = nullptr;
  std::vector<MaterialJob*> materials;
};

/// Every failure ends as a diagnostic of the assets concerned.
void convert_shader(const Run& run, const ShaderJob& job, const unity::SourceFile& file);

/// Fails each material of a shader that has no port.
void fail_materials(const Run& run, const ShaderJob& job, const Diagnostic& cause);

}  // namespace shaderferry::project

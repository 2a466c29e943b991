// A .mat file on its way to a .tres file.
#pragma once

#include "project/run.h"
#include "stock/stock.h"
#include "unity/material.h"

namespace shaderferry::project {

struct MaterialJob {
  const assets::Asset* asset = nullptr;
  AssetResult* result = nullptr;
  unity::Material material;
  /// Its shader is one of these. With neither, the job is over.
  const assets::Asset* shader = nullptr;
  const stock::StockShader* stock_shader = nullptr;
};

/// Reads the material and finds its shader. One that needs no shader of ours, or has none, is finished here.
void start_material(const Run& run, MaterialJob& job);

/// Fails the material, and writes a stand-in from its main texture and colour.
void fail_material(const Run& run, MaterialJob& job, const Diagnostic& cause);

}  // namespace shaderferry::project

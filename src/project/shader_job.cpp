#include "project/shader_job.h"

#include <fmt/format.h>

#include <algorithm>

#include "assets/asset_sources.h"
#include "graph/read_graph.h"
#include "project/host_scene.h"
#include "project/material_text.h"
#include "shaderlab/read_shaderlab.h"

namespace shaderferry::project {
namespace {

std::string pass_stem(const Run& run, const std::string& stem, size_t pass) {
  return pass == 0 ? stem : run.names.derive(stem, fmt::format("pass{}", pass + 1));
}

void describe_port(const Port& port, AssetResult& result) {
  result.type = port.type;
  result.type_reason = port.type_reason;
  result.renames = port.renames;
  result.keywords = port.declared_keywords;
  result.runtime_files = port.runtime_files;
  result.diagnostics = port.diagnostics;
  std::set<std::string_view> seen;
  for (const PortedPass& pass : port.passes) {
    for (const Parameter& parameter : pass.parameters) {
      if (seen.insert(parameter.name).second) result.parameters.push_back(parameter);
    }
  }
}

}  // namespace

void convert_shader(const Run& run, const assets::Asset& asset, const unity::SourceFile& file, AssetResult& result) {
  const assets::AssetSources sources(run.index, asset);
  const unity::Shader shader = asset.kind == assets::AssetKind::graph ? graph::read_graph(file, sources)
                                                                      : shaderlab::read_shaderlab(file, sources);
  result.shader_name = shader.name;
  if (asset.kind == assets::AssetKind::graph) {
    for (const unity::Chunk& chunk : shader.passes.front().program.chunks) result.source_text += chunk.text;
  }
  const Port port = port_shader(shader, {}, run.port_options(asset), sources);
  describe_port(port, result);
  if (result.status() == Status::failed) return;

  const std::string& stem = run.names.stem(asset);
  for (size_t i = 0; i < port.passes.size(); ++i) {
    const std::string path = pass_stem(run, stem, i) + ".gdshader";
    result.shaders.push_back(run.output.write(path, port.passes[i].code, result.diagnostics));
  }
  const auto write_material = [&](size_t first, size_t count) {
    const std::string text = material_text(std::span(port.passes).subspan(first, count),
                                           std::span(result.shaders).subspan(first, count), {});
    return run.output.write(pass_stem(run, stem, first) + ".material.tres", text, result.diagnostics);
  };
  result.material = write_material(0, port.are_passes_alternatives ? 1 : port.passes.size());
  for (size_t i = 1; port.are_passes_alternatives && i < port.passes.size(); ++i) {
    result.pass_materials.push_back(write_material(i, 1));
  }
  if (const auto scene = host_scene_text(port, assets::file_name_of(stem), result.material)) {
    result.scene = run.output.write(stem + ".tscn", *scene, result.diagnostics);
  }
}

}  // namespace shaderferry::project

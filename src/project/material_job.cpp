#include "project/material_job.h"

#include <fmt/format.h>

#include "assets/read_material.h"
#include "project/resource_text.h"

namespace shaderferry::project {
namespace {

Diagnostic missing_shader(const MaterialJob& job, const assets::Asset* known) {
  const unity::Reference& shader = job.material.shader;
  std::string message;
  if (known != nullptr) {
    message =
        fmt::format("Its shader {} is missing: only the .meta file is there.", job.asset->input->shown(known->path));
  } else if (shader.guid.empty()) {
    message = "It has no shader.";
  } else if (shader.is_built_in()) {
    message = fmt::format("Its shader is one of Unity's own (file ID {}) of which there is no port.", shader.file_id);
  } else {
    message = fmt::format("Its shader, with the GUID {}, is not in the project or its packages.", shader.guid);
  }
  return {Severity::error, "missing-shader", message};
}

bool write_standard_material(const Run& run, const MaterialJob& job, const stock::StockShader& shader) {
  if (shader.as_standard_material == nullptr || !run.options.switches.empty()) return false;
  stock::BoundTextures bound;
  for (const auto& [name, slot] : job.material.textures) {
    const assets::TextureImport* import = run.textures.find(slot.texture, *job.asset);
    if (import != nullptr && import->shape == assets::TextureShape::flat) bound[name] = import->settings;
  }
  const auto standard = shader.as_standard_material(job.material, bound, run.port_options(*job.asset));
  if (!standard) return false;

  AssetResult& result = *job.result;
  ResourceText resource;
  Fields fields = standard->fields;
  for (const auto& [field, property] : standard->textures) {
    const auto slot = job.material.textures.find(property);
    if (slot == job.material.textures.end() || slot->second.texture.guid.empty()) continue;
    if (const auto path = run.textures.write(slot->second.texture, *job.asset, property, result.diagnostics)) {
      fields.emplace_back(field, resource.add_external("Texture2D", *path));
    }
  }
  result.renames = standard->renames;
  result.material = run.output.write(run.names.stem(*job.asset) + ".tres",
                                     resource.as_resource("StandardMaterial3D", fields), result.diagnostics);
  return true;
}

void start_stock_material(const Run& run, MaterialJob& job, const stock::StockShader& shader) {
  AssetResult& result = *job.result;
  result.shader_name = shader.name;
  for (const Diagnostic& diagnostic : shader.diagnostics) report(result.diagnostics, diagnostic);
  if (shader.prepare != nullptr) shader.prepare(job.material, result.diagnostics);
  if (const Diagnostic* error = first_error(result.diagnostics)) return fail_material(run, job, Diagnostic(*error));
  if (write_standard_material(run, job, shader)) return;
  if (shader.source) {
    job.stock_shader = &shader;
  } else {
    fail_material(run, job,
                  {Severity::error, "missing-shader", fmt::format("There is no port of Unity's {}.", shader.name)});
  }
}

Fields stand_in_fields(const Run& run, const MaterialJob& job, ResourceText& resource) {
  const unity::Material& material = job.material;
  Fields fields = {{"resource_name", string_literal("Stand-in for " + material.name)}};
  for (const char* name : {"_BaseMap", "_BaseColorMap", "_MainTex", "_MainTexture", "_Albedo"}) {
    const auto slot = material.textures.find(name);
    if (slot == material.textures.end()) continue;
    const assets::TextureImport* import = run.textures.find(slot->second.texture, *job.asset);
    if (import == nullptr || import->shape != assets::TextureShape::flat) continue;
    const auto path = run.textures.write(slot->second.texture, *job.asset, name, job.result->diagnostics);
    if (!path) continue;
    const auto [u_scale, v_scale, u_offset, v_offset] = slot->second.tiling_and_offset;
    fields.emplace_back("albedo_texture", resource.add_external("Texture2D", *path));
    fields.emplace_back("uv1_scale", constructor_literal("Vector3", std::array{u_scale, v_scale, 1.0F}));
    fields.emplace_back("uv1_offset",
                        constructor_literal("Vector3", std::array{u_offset, 1 - v_scale - v_offset, 0.0F}));
    break;
  }
  std::array<float, 4> color = {1, 1, 1, 1};
  for (const char* name : {"_Tint", "_TintColor", "_Color", "_BaseColor"}) {
    if (const auto found = material.vectors.find(name); found != material.vectors.end()) color = found->second;
  }
  // Plain white would pass for a material that worked. Magenta is how Unity shows one that did not.
  if (fields.size() == 1 && std::min({color[0], color[1], color[2]}) >= 1) color = {1, 0, 1, 1};
  fields.emplace_back("albedo_color", constructor_literal("Color", color));
  return fields;
}

}  // namespace

void start_material(const Run& run, MaterialJob& job) {
  attempt(job.result->diagnostics, [&] {
    job.material = assets::read_material(*job.asset, run.index, job.result->diagnostics);
    const unity::Reference& reference = job.material.shader;
    // A project may hold the pipeline's packages, but their shaders have ports of their own.
    if (const stock::StockShader* shader = stock::find_shader(reference))
      return start_stock_material(run, job, *shader);

    const assets::Asset* shader = run.index.find_guid(assets::AssetKind::shader, reference.guid, *job.asset);
    if (shader == nullptr) shader = run.index.find_guid(assets::AssetKind::graph, reference.guid, *job.asset);
    if (shader == nullptr || shader->is_missing) return fail_material(run, job, missing_shader(job, shader));
    job.shader = shader;
    job.result->shader_source = shader->shown();
  });
}

void fail_material(const Run& run, MaterialJob& job, const Diagnostic& cause) {
  AssetResult& result = *job.result;
  report(result.diagnostics, cause);
  if (cause.id == "write-failed") return;  // the material of an earlier run is better than a stand-in
  attempt(result.diagnostics, [&] {
    ResourceText resource;
    const Fields fields = stand_in_fields(run, job, resource);
    const std::string text = resource.as_resource("StandardMaterial3D", fields);
    result.stand_in = run.output.write(run.names.stem(*job.asset) + ".tres", text, result.diagnostics);
  });
}

}  // namespace shaderferry::project

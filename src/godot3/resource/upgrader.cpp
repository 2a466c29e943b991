#include "godot3/resource/upgrader.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "assets/files.h"
#include "base/path.h"
#include "base/text.h"
#include "godot3/resource/classes.h"
#include "godot3/resource/subset.h"

namespace shaderferry::godot3 {
namespace {

void warn_at(Diagnostics& diagnostics, std::string id, std::string message, int line) {
  report(diagnostics, {Severity::warning, std::move(id), std::move(message), {.line = line}});
}

}  // namespace

const Upgrader::ShaderOutcome& Upgrader::upgraded(const Object& shader) {
  const auto [entry, is_new] = shaders_.try_emplace(shader);
  ShaderOutcome& outcome = entry->second;
  if (!is_new) return outcome;
  outcome.surroundings = survey_.surroundings(shader);
  try {
    const std::string code = shader.code();
    if (shader.file->failure) {
      outcome.failure = shader.file->failure;
    } else if (shader.type() == "VisualShader" && code.empty()) {
      throw Error("godot3-unsupported",
                  "The VisualShader holds no generated code. Save it again in Godot 3.2 or later.",
                  {.line = shader.section->line});
    } else if (!shader.section || !trim(code).empty()) {
      outcome.shader = upgrade_shader(code, outcome.surroundings);
    }
  } catch (const Error& error) {
    outcome.failure = error.diagnostic;
  }
  return outcome;
}

std::optional<Diagnostic> Upgrader::failure_of(const File& file) {
  const auto [entry, is_new] = failures_.try_emplace(&file);
  if (is_new) entry->second = find_failure(file);
  return entry->second;
}

std::optional<Diagnostic> Upgrader::find_failure(const File& file) {
  if (file.kind == File::Kind::shader) return upgraded({&file}).failure;
  if (!file.resource) return file.failure;
  for (const Section& section : file.resource->sections) {
    const Object object{&file, &section};
    if (object.is_shader() && upgraded(object).failure) return upgraded(object).failure;
    const Field* field = object.type() == "ShaderMaterial" ? section.properties.find("shader") : nullptr;
    const std::vector<Reference> references = find_references(field ? field->value : "");
    const auto link = references.empty() ? file.sections.end() : file.sections.find(references.front());
    if (link == file.sections.end() || link->second->tag != "ext_resource") continue;
    const Object shader = files_.follow(file, field->value);
    if (shader.file && !shader.file->failure && !(shader.is_shader() && upgraded(shader).failure)) continue;
    return Diagnostic{Severity::error,
                      "godot-missing-file",
                      fmt::format("The material's shader, {}, {}.", link->second->attribute("path"),
                                  shader.file ? "failed" : "is missing"),
                      {.line = link->second->line}};
  }
  return std::nullopt;
}

std::string Upgrader::with_moved_includes(const File& file, std::string_view code, Diagnostics& diagnostics) {
  std::string result;
  size_t copied = 0;
  for (const std::string_view literal : find_includes(code)) {
    const File* included = files_.find(file, unquote(literal));
    if (!included)
      warn_at(diagnostics, "godot-missing-file", fmt::format("The include file {} is missing.", literal), 0);
    if (!included || !literal.starts_with("\"res://")) continue;
    const size_t start = literal.data() - code.data();
    result.append(code.substr(copied, start - copied)).append(quote(new_path_(*included)));
    copied = start + literal.size();
  }
  return result.append(code.substr(copied));
}

void Upgrader::upgrade_code(const Object& shader, Section& section, UpgradedFile& result) {
  const UpgradedShader& outcome = upgraded(shader).shader;
  result.diagnostics.insert(result.diagnostics.end(), outcome.diagnostics.begin(), outcome.diagnostics.end());
  result.renames.insert(outcome.renames.begin(), outcome.renames.end());
  if (shader.type() == "VisualShader") {
    // The nodes' ports changed between the versions, so a graph that loads may still be wired wrongly.
    result.resource->set_type(section, "Shader");
    section.properties.clear();
    report(result.diagnostics,
           {Severity::note, "godot3-visual-shader", "The VisualShader became a text shader.", {.line = section.line}});
  }
  if (outcome.was_godot3) section.properties.set("code", quote(to_text(outcome.code)));
}

void Upgrader::upgrade_material(const Object& material, Section& section, UpgradedFile& result) {
  const Object shader = files_.follow(*material.file, section.properties.get("shader"));
  static const ShaderOutcome none;
  const ShaderOutcome& outcome = shader.is_shader() ? upgraded(shader) : none;
  result.renames.insert(outcome.shader.renames.begin(), outcome.shader.renames.end());
  for (const Diagnostic& diagnostic : outcome.shader.diagnostics) {
    if (diagnostic.severity != Severity::warning || shader.file == material.file) continue;
    warn_at(result.diagnostics, diagnostic.id,
            fmt::format("In {}: {}", file_name_of(shader.file->path), diagnostic.message), section.line);
  }
  for (Field& field : section.properties) {
    const std::string uniform(parameter_name(field.name));
    if (uniform.empty()) continue;
    const auto renamed = outcome.shader.renames.find(uniform);
    field.name = "shader_parameter/" + (renamed == outcome.shader.renames.end() ? uniform : renamed->second);
    // Godot 3 had no Vector4.
    if (field.value.starts_with("Plane(") || field.value.starts_with("Quat("))
      field.value.replace(0, field.value.find('('), "Vector4");
  }
}

/// A uniform has one filter and repeat, so a material whose textures differ from the usual ones needs its own shader.
std::optional<Section> Upgrader::own_shader(const Object& material, Diagnostics& diagnostics) {
  const Object shader = files_.follow(*material.file, material.section->properties.get("shader"));
  if (!shader.is_shader() || !upgraded(shader).shader.was_godot3) return std::nullopt;
  Surroundings own = upgraded(shader).surroundings;
  for (const Field& field : material.section->properties) {
    const auto flags = survey_.flags_of(files_.follow(*material.file, field.value), survey_.is_3d(shader));
    if (flags && !parameter_name(field.name).empty()) own.textures[std::string(parameter_name(field.name))] = *flags;
  }
  if (own.textures == upgraded(shader).surroundings.textures) return std::nullopt;
  const std::string code = upgrade_shader(shader.code(), own).code;
  if (code == upgraded(shader).shader.code) return std::nullopt;
  const int line = material.section->line;
  report(diagnostics,
         {Severity::note,
          "godot3-texture-flags",
          "A material's textures have other flags than usual for its shader, so it holds a copy of its own.",
          {.line = line}});
  Section section{.tag = "sub_resource", .space = "\n\n"};
  section.attributes.set("type", quote("Shader"));
  section.attributes.set("id", quote(fmt::format("Shader_{}", line)));
  section.properties.set("code", quote(to_text(code)));
  return section;
}

void Upgrader::upgrade_node(const Object& node, Section& section) {
  for (Field& field : section.properties) {
    if (field.name.starts_with("material/")) field.name.replace(0, field.name.find('/'), "surface_material_override");
  }
  // TEXTURE is read as the node says.
  if (files_.follow(*node.file, section.properties.get("material")).type() != "ShaderMaterial") return;
  const auto flags = survey_.flags_of(files_.follow(*node.file, section.properties.get("texture")), false);
  if (!flags) return;
  const int filter = 1 + (flags->is_filtered ? 1 : 0) + (flags->has_mipmaps ? flags->is_anisotropic ? 4 : 2 : 0);
  if (!flags->is_filtered || flags->has_mipmaps) section.properties.set("texture_filter", std::to_string(filter));
  if (flags->repeats) section.properties.set("texture_repeat", flags->is_mirrored ? "3" : "2");
}

/// Points each reference at the file's new place. Godot would refuse the whole resource for one that is missing.
void Upgrader::relink(const File& file, UpgradedFile& result) {
  std::set<Reference> lost;
  for (Section& section : result.resource->sections) {
    if (section.tag != "ext_resource") continue;
    const std::string path = section.attribute("path");
    const File* target = files_.find(file, path);
    if (target && !failure_of(*target)) {
      section.attributes.set("path", quote(new_path_(*target)));
    } else {
      lost.insert(reference_to(section));
      warn_at(result.diagnostics, "godot-missing-file",
              fmt::format("{} {}, so the reference to it is left out.", path, target ? "failed" : "is missing"),
              section.line);
    }
  }
  remove_sections(*result.resource, [&](const Section& section) { return lost.contains(reference_to(section)); });
}

UpgradedFile Upgrader::upgrade(const File& file) {
  if (!file.resource) {
    const UpgradedShader shader =
        file.kind == File::Kind::shader ? upgraded({&file}).shader : UpgradedShader{file.bytes};
    UpgradedFile result{.renames = shader.renames, .diagnostics = shader.diagnostics};
    result.bytes = with_moved_includes(file, shader.code, result.diagnostics);
    return result;
  }
  UpgradedFile result{.resource = file.resource};
  Resource& resource = *result.resource;
  const bool is_godot3 = resource.is_godot3();
  std::vector<std::pair<size_t, Section>> own_shaders;
  for (size_t i = 1; i < resource.sections.size(); ++i) {
    const Object object{&file, &file.resource->sections[i]};
    Section& section = resource.sections[i];
    if (object.is_shader()) upgrade_code(object, section, result);
    if (section.tag == "ext_resource") continue;
    if (object.type() == "ShaderMaterial") {
      upgrade_material(object, section, result);
      if (std::optional<Section> shader = own_shader(object, result.diagnostics)) {
        section.properties.set("shader", fmt::format("SubResource( {} )", shader->attributes.get("id")));
        own_shaders.emplace_back(i, std::move(*shader));
      }
    }
    if (is_godot3 && section.tag == "node") upgrade_node(object, section);
    if (is_godot3) upgrade_noise(resource, section, result.diagnostics);
  }
  for (auto each = own_shaders.rbegin(); each != own_shaders.rend(); ++each) {
    resource.sections.insert(resource.sections.begin() + each->first, std::move(each->second));
  }
  if (is_godot3) {
    for (Section& section : resource.sections) {
      const std::string type = resource.type_of(section);
      if (type == "MultiMesh") upgrade_instance_data(section.properties);
      if (type == "Animation") upgrade_tracks(section, result.renames);
      if (type.starts_with("VisualShaderNode") && section.properties.find("texture")) {
        warn_at(result.diagnostics, "godot3-visual-shader",
                "A texture that was set in the graph must now be set in the material.", section.line);
      }
    }
    remove_sections(resource,
                    [](const Section& section) { return section.attribute("type").starts_with("VisualShaderNode"); });
  }
  relink(file, result);
  result.bytes = resource.text();
  if (result.bytes == file.resource->text()) {
    result.bytes = file.bytes;
  } else if (file.bytes.find("\r\n") != std::string::npos) {
    result.bytes = replace_all(result.bytes, "\n", "\r\n");
  }
  return result;
}

}  // namespace shaderferry::godot3

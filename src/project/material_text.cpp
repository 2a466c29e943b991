#include "project/material_text.h"

#include <optional>

#include "project/resource_text.h"

namespace shaderferry::project {
namespace {

/// The texel of a default texture for which Godot has no hint.
std::optional<std::array<float, 4>> unhinted_texel(unity::DefaultTexture texture) {
  constexpr float half = 0.502F;  // 128 of 255
  switch (texture) {
    case unity::DefaultTexture::grey:
    case unity::DefaultTexture::linear_grey: return std::array{half, half, half, half};
    case unity::DefaultTexture::red: return std::array{1.0F, 0.0F, 0.0F, 0.0F};
    default: return std::nullopt;
  }
}

/// A texture of one colour, which needs no file and no import.
std::string plain_texture(ResourceText& resource, const std::array<float, 4>& texel) {
  const std::string gradient = resource.add_internal(
      "Gradient", {{"offsets", "PackedFloat32Array(0)"}, {"colors", constructor_literal("PackedColorArray", texel)}});
  return resource.add_internal("GradientTexture2D", {{"gradient", gradient}, {"width", "4"}, {"height", "4"}});
}

std::optional<std::string> value_literal(ResourceText& resource, const Parameter& parameter,
                                         const MaterialValues& values) {
  const std::string_view texture_type = texture_class(parameter.type);
  if (texture_type.empty()) {
    const auto number = values.numbers.find(parameter.unity_name);
    if (number == values.numbers.end() || parameter.type.starts_with("mat")) return std::nullopt;
    return parameter_literal(parameter, number->second);
  }
  if (const auto texture = values.textures.find(parameter.unity_name); texture != values.textures.end()) {
    return resource.add_external(texture_type, texture->second);
  }
  const auto texel = unhinted_texel(parameter.default_texture);
  if (!texel || texture_type != "Texture2D") return std::nullopt;
  return plain_texture(resource, *texel);
}

}  // namespace

std::string_view texture_class(std::string_view uniform_type) {
  if (uniform_type.ends_with("sampler2D")) return "Texture2D";
  if (uniform_type.ends_with("sampler2DArray")) return "Texture2DArray";
  if (uniform_type.ends_with("sampler3D")) return "Texture3D";
  if (uniform_type == "samplerCube") return "Cubemap";
  return uniform_type == "samplerCubeArray" ? "CubemapArray" : "";
}

std::string material_text(std::span<const PortedPass> passes, std::span<const std::string> shaders,
                          const MaterialValues& values) {
  ResourceText resource;
  Fields fields;
  for (size_t i = passes.size(); i-- > 0;) {
    const std::string next_pass = fields.empty() ? "" : resource.add_internal("ShaderMaterial", fields);
    fields.clear();
    if (passes[i].render_priority != 0)
      fields.emplace_back("render_priority", std::to_string(passes[i].render_priority));
    if (!next_pass.empty()) fields.emplace_back("next_pass", next_pass);
    fields.emplace_back("shader", resource.add_external("Shader", shaders[i]));
    for (const Parameter& parameter : passes[i].parameters) {
      if (parameter.scope != unity::PropertyScope::material || parameter.array_length > 0) continue;
      if (auto literal = value_literal(resource, parameter, values)) {
        fields.emplace_back("shader_parameter/" + parameter.name, std::move(*literal));
      }
    }
  }
  return resource.as_resource("ShaderMaterial", fields);
}

}  // namespace shaderferry::project

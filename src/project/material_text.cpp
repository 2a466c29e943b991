#include "project/material_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "project/resource_text.h"

namespace shaderferry::project {
namespace {

/// The texel of a default texture for which Godot has no hint.
std::optional<std::array<int, 4>> unhinted_texel(unity::DefaultTexture texture) {
  switch (texture) {
    case unity::DefaultTexture::grey:
    case unity::DefaultTexture::linear_grey: return std::array{128, 128, 128, 128};
    case unity::DefaultTexture::red: return std::array{255, 0, 0, 0};
    default: return std::nullopt;
  }
}

/// A texture of one colour, which needs no file and no import.
std::string plain_texture(ResourceText& resource, std::string_view type, const std::array<int, 4>& texel) {
  const std::string image = resource.add_internal(
      "Image",
      {{"data",
        fmt::format(R"({{"data": PackedByteArray({}), "format": "RGBA8", "height": 1, "mipmaps": false, "width": 1}})",
                    fmt::join(texel, ", "))}});
  if (type == "Texture2D") return resource.add_internal("ImageTexture", {{"image", image}});
  const std::vector<std::string> layers(type.starts_with("Cubemap") ? 6 : 1, image);
  return resource.add_internal(type == "Texture3D" ? "ImageTexture3D" : type,
                               {{"_images", fmt::format("Array[Image]([{}])", fmt::join(layers, ", "))}});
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
  if (!texel) return std::nullopt;
  return plain_texture(resource, texture_type, *texel);
}

Fields chain_fields(ResourceText& resource, const MaterialChain& chain) {
  Fields fields;
  for (size_t i = chain.passes.size(); i-- > 0;) {
    const PortedPass& pass = chain.passes[i];
    const std::string next_pass = fields.empty() ? "" : resource.add_internal("ShaderMaterial", fields);
    fields.clear();
    if (pass.render_priority != 0) fields.emplace_back("render_priority", std::to_string(pass.render_priority));
    if (!next_pass.empty()) fields.emplace_back("next_pass", next_pass);
    fields.emplace_back("shader", resource.add_external("Shader", chain.shaders[i]));
    for (const Parameter& parameter : pass.parameters) {
      if (parameter.scope != unity::PropertyScope::material || parameter.array_length > 0) continue;
      if (auto literal = value_literal(resource, parameter, chain.values)) {
        fields.emplace_back("shader_parameter/" + parameter.name, std::move(*literal));
      }
    }
  }
  return fields;
}

}  // namespace

std::string_view texture_class(std::string_view uniform_type) {
  if (uniform_type.ends_with("sampler2D")) return "Texture2D";
  if (uniform_type.ends_with("sampler2DArray")) return "Texture2DArray";
  if (uniform_type.ends_with("sampler3D")) return "Texture3D";
  if (uniform_type == "samplerCube") return "Cubemap";
  return uniform_type == "samplerCubeArray" ? "CubemapArray" : "";
}

std::string material_text(std::span<const MaterialChain> chains, size_t current,
                          const std::set<std::string>& switches) {
  ResourceText resource;
  Fields fields = chain_fields(resource, chains[current]);
  if (const std::string& sprite = chains[current].values.sprite; !sprite.empty()) {
    fields.emplace_back("metadata/sprite_texture", resource.add_external("Texture2D", sprite));
  }
  if (!switches.empty()) {
    std::vector<std::string> names;
    std::vector<std::string> materials;
    std::transform(switches.begin(), switches.end(), std::back_inserter(names), string_literal);
    for (const MaterialChain& chain : chains) {
      materials.push_back(resource.add_internal("ShaderMaterial", chain_fields(resource, chain)));
    }
    fields.emplace_back("metadata/_keywords", fmt::format("PackedStringArray({})", fmt::join(names, ", ")));
    fields.emplace_back("metadata/_keyword_variants", fmt::format("[{}]", fmt::join(materials, ", ")));
    fields.emplace_back("metadata/_keyword_mask", std::to_string(current));
  }
  return resource.as_resource("ShaderMaterial", fields);
}

}  // namespace shaderferry::project

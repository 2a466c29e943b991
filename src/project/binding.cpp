#include "project/binding.h"

#include <fmt/format.h>

#include <algorithm>

namespace shaderferry::project {
namespace {

using unity::Property;
using unity::PropertyKind;

template <typename Value>
const Value* stored(const std::map<std::string, Value>& values, const Property& property) {
  auto found = values.find(property.name);
  for (size_t i = 0; found == values.end() && i < property.former_names.size(); ++i) {
    found = values.find(property.former_names[i]);
  }
  return found == values.end() ? nullptr : &found->second;
}

/// The value that a property takes from enabled keywords. With none of them, it is the choice that has no keyword.
std::optional<float> keyword_choice(const Property& property, const std::set<std::string>& enabled) {
  const auto& choices = property.keywords;
  auto choice = std::find_if(choices.begin(), choices.end(), [&](auto& name) { return enabled.contains(name); });
  if (choice == choices.end()) choice = std::find(choices.begin(), choices.end(), "");
  if (choice == choices.end()) return std::nullopt;
  return static_cast<float>(choice - choices.begin());
}

std::optional<std::array<float, 4>> number_of(const BindingTarget& target, const Property& property,
                                              const unity::Material& material) {
  if (property.follows_keywords) {
    const auto is_forced = [&](const std::string& name) { return target.forced_keywords.contains(name); };
    const bool has_forced = std::any_of(property.keywords.begin(), property.keywords.end(), is_forced);
    if (const auto choice = keyword_choice(property, has_forced ? target.forced_keywords : material.keywords)) {
      return std::array<float, 4>{*choice};
    }
  }
  if (property.kind != PropertyKind::number) {
    const std::array<float, 4>* vector = stored(material.vectors, property);
    return vector != nullptr ? std::optional(*vector) : std::nullopt;
  }
  const float* number = stored(material.numbers, property);
  if (number == nullptr) return std::nullopt;
  return std::array<float, 4>{*number, *number, *number, *number};
}

BoundTexture texture_of(const BindingTarget& target, const Property& property, const unity::TextureSlot* slot) {
  const auto& [defaults, fixed] = target.import;
  if (const auto texture = fixed.find(property.name); texture != fixed.end()) return {texture->second};
  if (property.is_hidden && !property.texture_guid.empty()) return {{property.texture_guid}};
  if (slot != nullptr) return {slot->texture};
  if (const auto texture = defaults.find(property.name); texture != defaults.end()) return {texture->second, true};
  return {{property.texture_guid}, true};
}

bool fits(assets::TextureShape shape, PropertyKind kind) {
  using enum PropertyKind;
  return std::array{texture_2d, cubemap, texture_2d_array, texture_3d}.at(static_cast<size_t>(shape)) == kind;
}

void bind_texture(const BindingTarget& target, const Property& property, const unity::Material& material,
                  const assets::Asset& user, Binding& binding) {
  const unity::TextureSlot* slot = stored(material.textures, property);
  if (slot != nullptr) binding.numbers[property.name + "_ST"] = slot->tiling_and_offset;
  const BoundTexture texture = texture_of(target, property, slot);
  if (texture.reference.guid.empty()) return;
  if (const assets::TextureImport* import = target.textures.find(texture.reference, user)) {
    if (!fits(import->shape, property.kind)) return;  // Unity ignores it too
    binding.recipe.variant.textures[property.name] = import->settings;
  }
  binding.textures[property.name] = texture;
}

void bind_state(const unity::Shader& shader, const unity::RenderState& state, const unity::Material& material,
                unity::Variant& variant) {
  const unity::Stencil& stencil = state.stencil;
  for (const std::string* name :
       {&state.cull.property, &state.depth_write.property, &state.depth_test.property, &state.source.property,
        &state.destination.property, &state.blend_op.property, &state.color_mask.property,
        &state.offset_factor.property, &state.offset_units.property, &state.alpha_to_mask.property,
        &stencil.reference.property, &stencil.read_mask.property, &stencil.write_mask.property,
        &stencil.compare.property, &stencil.pass.property, &stencil.fail.property, &stencil.depth_fail.property}) {
    const auto number = name->empty() ? material.numbers.end() : material.numbers.find(*name);
    if (number == material.numbers.end()) continue;
    const auto is_default = [&](const Property& each) { return each.name == *name && each.value[0] == number->second; };
    if (std::none_of(shader.properties.begin(), shader.properties.end(), is_default)) variant.numbers.insert(*number);
  }
}

std::set<std::string> declared_only(const BindingTarget& target, std::set<std::string> keywords) {
  if (target.plain_port == nullptr) return keywords;
  std::erase_if(keywords,
                [&](const std::string& name) { return !target.plain_port->declared_keywords.contains(name); });
  return keywords;
}

/// An untagged pass is "Always" to the built-in pipeline, and "SRPDefaultUnlit" to the others.
bool is_disabled(const unity::Pass& pass, const std::set<std::string>& modes) {
  return pass.light_mode.empty() ? modes.contains("always") || modes.contains("srpdefaultunlit")
                                 : modes.contains(pass.light_mode);
}

/// Materials list passes that only their earlier shaders had, so a list that would leave nothing is stale.
std::set<std::string> effective_disabled_passes(const unity::Shader& shader, const std::set<std::string>& modes) {
  std::set<std::string> effective;
  size_t count = 0;
  for (const unity::Pass& pass : shader.passes) {
    if (!is_disabled(pass, modes)) continue;
    effective.insert(pass.light_mode.empty() ? "always" : pass.light_mode);
    ++count;
  }
  if (count == shader.passes.size()) effective.clear();
  if (shader.casts_shadows && modes.contains("shadowcaster")) effective.insert("shadowcaster");
  return effective;
}

unity::SurfaceOptions surface_options_of(const unity::Material& material, const unity::SurfaceOptions& graphs) {
  const auto setting = [&](const char* name, auto fallback, int highest) {
    const auto found = material.numbers.find(name);
    const bool is_valid =
        found != material.numbers.end() && found->second >= 0 && found->second <= static_cast<float>(highest);
    return is_valid ? static_cast<decltype(fallback)>(static_cast<int>(found->second)) : fallback;
  };
  unity::SurfaceOptions options{.is_transparent = setting("_SurfaceType", graphs.is_transparent, 1),
                                .clips = graphs.clips && setting("_AlphaCutoffEnable", true, 1),
                                .cull = setting("_CullMode", graphs.cull, 2)};
  if (!options.is_transparent) return options;
  options.blend = setting("_BlendMode", graphs.blend, 4);
  options.depth_write = setting("_ZWrite", graphs.depth_write, 1);
  options.depth_test = setting("_ZTestTransparent", graphs.depth_test, 8);
  return options;
}

void bind_instance_defaults(const Port& port, bool is_instanced, Binding& binding) {
  constexpr size_t godots_limit = 16;
  auto& defaults = binding.recipe.variant.instance_defaults;
  for (const PortedPass& pass : port.passes) {
    for (const Parameter& parameter : pass.parameters) {
      const auto value = binding.numbers.find(parameter.unity_name);
      const bool is_stored = value != binding.numbers.end();
      if (parameter.scope == unity::PropertyScope::instance) {
        if (is_stored) defaults.insert(*value);
      } else if (parameter.can_be_instanced && is_instanced && defaults.size() < godots_limit) {
        defaults.emplace(parameter.unity_name, is_stored ? value->second : parameter.value);
      }
    }
  }
}

}  // namespace

std::string Recipe::key() const {
  std::string text = variant.keywords ? fmt::format("keywords {}\n", fmt::join(*variant.keywords, " ")) : "";
  const auto out = std::back_inserter(text);
  for (const auto& [name, value] : variant.numbers) fmt::format_to(out, "number {} {}\n", name, value);
  for (const auto& [name, settings] : variant.textures) {
    const unity::SamplerState& sampler = settings.sampler;
    fmt::format_to(out, "texture {} {} {} {} {} {} {}\n", name, static_cast<int>(sampler.filter),
                   static_cast<int>(sampler.wrap_u), static_cast<int>(sampler.wrap_v), settings.has_mipmaps,
                   settings.is_srgb, settings.is_normal_map);
  }
  if (variant.queue) fmt::format_to(out, "queue {}\n", *variant.queue);
  for (const auto& [name, value] : variant.instance_defaults)
    fmt::format_to(out, "instance {} {}\n", name, fmt::join(value, " "));
  for (const std::string& mode : disabled_passes) fmt::format_to(out, "disabled {}\n", mode);
  if (surface_options) {
    const auto& [is_transparent, clips, cull, blend, depth_write, depth_test] = *surface_options;
    fmt::format_to(out, "surface {} {} {} {} {} {}\n", is_transparent, clips, static_cast<int>(cull), blend,
                   depth_write, static_cast<int>(depth_test));
  }
  return text;
}

unity::Shader Recipe::applied_to(unity::Shader shader) const {
  std::erase_if(shader.passes, [&](const unity::Pass& pass) { return is_disabled(pass, disabled_passes); });
  if (disabled_passes.contains("shadowcaster")) shader.casts_shadows = false;
  return shader;
}

unity::Material default_material(const unity::Shader& shader) {
  unity::Material material;
  for (const Property& property : shader.properties) {
    if (!property.default_keyword().empty()) material.keywords.insert(property.default_keyword());
  }
  return material;
}

Binding bind(const BindingTarget& target, const unity::Material& material, const assets::Asset& user) {
  const unity::Shader& shader = target.shader;
  Binding binding;
  unity::Variant& variant = binding.recipe.variant;
  for (const Property& property : shader.properties) {
    if (property.scope == unity::PropertyScope::global) continue;
    if (property.is_texture()) {
      bind_texture(target, property, material, user, binding);
    } else if (const auto value = number_of(target, property, material)) {
      binding.numbers.emplace(property.name, *value);
    }
  }
  std::set<std::string> keywords = declared_only(target, material.keywords);
  if (keywords != declared_only(target, default_material(shader).keywords)) variant.keywords = std::move(keywords);
  for (const unity::Pass& pass : shader.passes) {
    bind_state(shader, pass.state, material, variant);
    if (pass.additive_program) bind_state(shader, pass.additive_state, material, variant);
  }
  if (shader.surface_options) {
    const unity::SurfaceOptions options = surface_options_of(material, *shader.surface_options);
    if (options != shader.surface_options) binding.recipe.surface_options = options;
  }
  if (material.queue != shader.queue) variant.queue = material.queue;
  binding.recipe.disabled_passes = effective_disabled_passes(shader, material.disabled_passes);
  const bool is_instanced = material.is_instanced || target.forced_keywords.contains("INSTANCING_ON");
  if (target.plain_port != nullptr) bind_instance_defaults(*target.plain_port, is_instanced, binding);
  return binding;
}

bool responds_to(const BindingTarget& target, const std::string& keyword) {
  const auto follows = [&](const Property& property) {
    return property.follows_keywords && std::count(property.keywords.begin(), property.keywords.end(), keyword) > 0;
  };
  return (target.plain_port != nullptr && target.plain_port->declared_keywords.contains(keyword)) ||
         std::any_of(target.shader.properties.begin(), target.shader.properties.end(), follows);
}

}  // namespace shaderferry::project

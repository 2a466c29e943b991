// What Godot's inspector and the materials must know of each uniform.
#include <fmt/format.h>

#include <algorithm>

#include "gdshader/spelling.h"
#include "lower/uniforms.h"

namespace shaderferry::lower {
using namespace ir;
using unity::Property;
using unity::PropertyScope;
namespace {

std::vector<std::string> number_hints(const Property& property, Type type, const Target& target) {
  if (property.is_material_color()) {
    const bool is_decoded_by_godot =
        !property.is_hdr && target.color_space == ColorSpace::linear && target.type != ShaderType::canvas_item;
    if (is_decoded_by_godot) return {"source_color"};
    return {"source_color", "color_conversion_disabled"};
  }
  if (type == int_type && !property.choices.empty()) {
    std::string entries;
    for (const unity::EnumEntry& entry : property.choices) {
      std::string label = entry.label;
      std::replace_if(
          label.begin(), label.end(),
          [](char c) { return std::string_view("\"\\,:\n").find(c) != std::string_view::npos; }, ' ');
      entries += fmt::format("{}\"{}:{}\"", entries.empty() ? "" : ", ", label, entry.value);
    }
    return {"hint_enum(" + entries + ")"};
  }
  if ((type != float_type && type != int_type) || (!property.range && !property.is_toggle)) return {};
  const std::array<float, 2> range = property.range.value_or(std::array{0.0F, 1.0F});
  const auto [low, high] = std::minmax(range[0], range[1]);
  const bool has_step = type == float_type && (property.is_whole || property.is_toggle);
  return {fmt::format("hint_range({}, {}{})", gdshader::number_text(type.base, low),
                      gdshader::number_text(type.base, high), has_step ? ", 1.0" : "")};
}

bool is_filled_by_unity(std::string_view name) {
  constexpr std::array<std::string_view, 17> prefixes = {
      "unity_",           "_MainLight",       "_AdditionalLights",        "_LightTexture",
      "_LightMatrix",     "_LightBuffer",     "_ShadowMapTexture",        "_CameraGBufferTexture",
      "_GBuffer",         "_LastCameraDepth", "_MotionVectorTexture",     "_DitherMaskLOD",
      "_SelfTexture",     "_GUIClipTexture",  "_AfterPostProcessTexture", "_CameraColorAttachment",
      "_TerrainTreeLight"};
  return (name.starts_with("_Camera") && name.ends_with("Texture")) ||
         std::any_of(prefixes.begin(), prefixes.end(), [&](std::string_view each) { return name.starts_with(each); });
}

void warn_of_unitys_own(Module& module, const Variable& variable) {
  const std::string_view name = variable.name;
  const std::string id = is_filled_by_unity(name) ? "engine-value" : "script-value";
  report(module.diagnostics, {id == "engine-value" ? Severity::warning : Severity::note, id,
                              fmt::format("{}: {}", name, diagnostic_summary(id)), module.origin(variable.location)});
}

gdshader::Uniform describe(Module& module, Variable* variable, const Target& target) {
  if (variable->type.record) {
    throw Error("unsupported-syntax",
                fmt::format("Godot has no struct uniforms; declare the members of {} one by one.", variable->name),
                module.origin(variable->location));
  }
  gdshader::Uniform uniform{variable};
  Parameter& parameter = uniform.parameter;
  const Property* property = target.property(variable->name);
  const Property* tiled = property ? nullptr : target.texture_of(variable->name, "_ST");
  parameter.unity_name = property ? property->name : tiled ? tiled->name + "_ST" : std::string(variable->name);
  parameter.type = gdshader::type_text(variable->type.with_length(0));
  parameter.array_length = variable->type.length;
  parameter.scope = property ? property->scope : tiled ? tiled->scope : PropertyScope::global;

  if (variable->name.ends_with("_ST")) parameter.value = {1, 1, 0, 0};
  if (variable->value) {
    for (size_t i = 0; i < variable->value->args.size(); ++i)
      parameter.value[i] = static_cast<float>(variable->value->args[i]->number);
  } else if (!property && !tiled) {
    uniform.is_engines = is_screen_texture(variable->name);
    if (!uniform.is_engines && parameter.scope == PropertyScope::global) warn_of_unitys_own(module, *variable);
  }
  if (const Property* described = property ? property : tiled) {
    uniform.group = described->group;
    uniform.order = 2 * static_cast<int>(described - target.shader.properties.data()) + (tiled != nullptr);
  }
  parameter.can_be_instanced = variable->is_instanced && variable->type.is_scalar_or_vector();
  if (parameter.can_be_instanced && !property && !tiled) parameter.scope = PropertyScope::instance;
  if (!property) return uniform;
  uniform.label = property->label;
  parameter.value = property->value;
  parameter.is_color = property->is_material_color() && variable->type.is_vector();
  parameter.default_texture = property->default_texture;
  if (!variable->type.is_scalar_or_vector()) {
    if (parameter.scope == PropertyScope::instance) parameter.scope = PropertyScope::material;
    return uniform;
  }
  if (const auto found = target.variant.instance_defaults.find(property->name);
      found != target.variant.instance_defaults.end()) {
    parameter.scope = PropertyScope::instance;
    parameter.value = found->second;
  }
  if (parameter.scope != PropertyScope::global) uniform.hints = number_hints(*property, variable->type, target);
  return uniform;
}

}  // namespace

std::vector<gdshader::Uniform> describe_uniforms(Module& module, std::span<Variable* const> variables,
                                                 const Target& target, const TextureHints& texture_hints) {
  std::vector<gdshader::Uniform> uniforms;
  uniforms.reserve(variables.size());
  for (Variable* variable : variables) {
    uniforms.push_back(describe(module, variable, target));
    if (const auto found = texture_hints.find(variable); found != texture_hints.end())
      uniforms.back().hints = found->second;
  }
  // Godot has room for 16 instance uniforms; the rest are the material's.
  int instanced = 0;
  for (gdshader::Uniform& uniform : uniforms) {
    if (uniform.parameter.scope != PropertyScope::instance || ++instanced <= 16) continue;
    uniform.parameter.scope = PropertyScope::material;
    report(module.diagnostics,
           {Severity::warning, "instance-limit",
            fmt::format("{}: {}", uniform.parameter.unity_name, diagnostic_summary("instance-limit"))});
  }
  std::stable_sort(uniforms.begin(), uniforms.end(), [](const auto& a, const auto& b) { return a.order < b.order; });
  return uniforms;
}

}  // namespace shaderferry::lower

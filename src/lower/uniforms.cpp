#include "lower/uniforms.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "base/text.h"
#include "gdshader/spelling.h"
#include "ir/builder.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;
using unity::Property;
using unity::PropertyKind;
using unity::PropertyScope;

namespace {

bool is_color(const Property* property) {
  return property && property->kind == PropertyKind::color && property->scope != PropertyScope::global;
}

Type inspector_type(const Property* property, Type declared) {
  if (!property || property->scope == PropertyScope::global) {
    // Shaders share a global by name, so they must agree on its type; Unity's are always four wide.
    return declared.is_vector() && declared.base == Base::real ? vector_type(4) : declared;
  }
  if (!declared.is_scalar_or_vector()) return declared;
  if (property->kind == PropertyKind::color) return vector_type(4);
  if (property->kind == PropertyKind::vector) return vector_type(declared.width > 1 ? declared.width : 4);
  const bool is_choice =
      std::any_of(property->choices.begin(), property->choices.end(),
                  [&](const unity::EnumEntry& entry) { return static_cast<float>(entry.value) == property->value[0]; });
  return is_choice && !property->is_toggle ? int_type : declared.scalar();
}

class UniformConverter {
 public:
  UniformConverter(Module& module, Library& library, const Target& target)
      : build_(module), library_(library), target_(target) {}

  void convert(size_t index) {
    Module& module = build_.module;
    Variable* variable = module.uniforms[index];
    if (!variable->type.is_scalar_or_vector()) return convert_matrix(index);
    const Property* property = target_.property(variable->name);
    if (Expr* value = property ? nullptr : filled_by_unity(variable->name)) return compute(variable, value);
    const Type type = inspector_type(property, variable->type);
    const bool is_gamma =
        property && property->is_gamma && property->scope != PropertyScope::global && type.base == Base::real;
    const bool is_srgb = is_color(property) && !property->is_hdr;
    if (type == variable->type && !is_srgb && !is_gamma) return;
    Expr* value = build_.read(split_off(index, type));
    const char* decoding = is_srgb           ? "sf_color_property"
                           : type.width == 4 ? "sf_gamma_color_property"
                                             : "sf_gamma_property";
    if (is_srgb || is_gamma) value = library_.call(decoding, {value});
    compute(variable, value);
  }

 private:
  Variable* split_off(size_t index, Type type) {
    Variable* variable = build_.module.uniforms[index];
    Variable* uniform = build_.module.make_variable(variable->name, type, Storage::uniform);
    uniform->is_instanced = variable->is_instanced;
    uniform->location = variable->location;
    return build_.module.uniforms[index] = uniform;
  }

  void compute(Variable* variable, Expr* value) {
    const Type type = variable->type;
    if (type.is_scalar_or_vector()) {
      value = build_.with_base(
          value->type.is_scalar() ? build_.splat(value, type.width) : build_.resize(value, type.width), type.base);
    }
    variable->storage = Storage::computed;
    variable->is_temporary = true;
    variable->value = value;
    variable->name = build_.module.keep(to_snake_case(variable->name));
  }

  /// A script sets a matrix as Godot holds it, by columns; the IR holds HLSL's rows in their place.
  void convert_matrix(size_t index) {
    Variable* variable = build_.module.uniforms[index];
    if (variable->type.is_array() && variable->type.rows != 0) return transpose_elements(variable);
    if (!variable->type.is_matrix()) return;
    Expr* whole = build_.intrinsic(Intrinsic::transpose, {build_.read(split_off(index, matrix_type(4, 4)))});
    compute(variable, build_.construct(variable->type, {whole}));
  }

  void transpose_elements(const Variable* array) {
    for (const Function* function : reachable_functions(build_.module)) {
      walk(function->body, [&](Expr*& expr) {
        if (expr->op == Op::index && expr->args[0]->is(array) && expr->type.rows == expr->type.width)
          expr = build_.intrinsic(Intrinsic::transpose, {expr});
      });
    }
  }

  Expr* filled_by_unity(std::string_view name) {
    if (target_.texture_of(name, "_HDR"))
      return library_.value("sf_no_tiling");  // (1, 1, 0, 0) also means "not encoded"
    constexpr std::string_view suffix = "_TexelSize";
    if (!name.ends_with(suffix)) return nullptr;
    const std::string_view owner = name.substr(0, name.size() - suffix.size());
    const Expr* bound = engine_texture(owner, target_, library_);
    if (bound && bound->is_builtin("TEXTURE")) return library_.value("sf_sprite_texel_size");
    if (bound || owner.starts_with("_Camera") || owner == "_GrabTexture") return library_.value("sf_screen_texel_size");
    auto& uniforms = build_.module.uniforms;
    auto texture =
        std::find_if(uniforms.begin(), uniforms.end(), [&](const Variable* each) { return each->name == owner; });
    if (texture == uniforms.end()) {
      texture = uniforms.insert(uniforms.end(), build_.module.make_variable(owner, {Base::texture}, Storage::uniform));
    }
    return (*texture)->type.base == Base::texture ? library_.call("sf_texel_size", {build_.read(*texture)}) : nullptr;
  }

  Builder build_;
  Library& library_;
  const Target& target_;
};

std::vector<std::string> number_hints(const Property& property, Type type, const Target& target) {
  if (is_color(&property)) {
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

void warn_of_unitys_own(Module& module, const Variable& variable) {
  const std::string_view name = variable.name;
  const bool is_unitys = name.starts_with("unity_") || name.starts_with("_Camera") ||
                         name.starts_with("_LightTexture") || name == "_ShadowMapTexture" ||
                         name.starts_with("_LightMatrix") || name.starts_with("_MainLight");
  const bool is_likely_scripts = name.starts_with("_Camera") && !name.ends_with("Texture");
  const std::string id = is_unitys && !is_likely_scripts ? "engine-value" : "script-value";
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
  parameter.is_color = is_color(property) && variable->type.is_vector();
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

void convert_uniforms(Module& module, Library& library, const Target& target) {
  UniformConverter converter(module, library, target);
  for (size_t i = 0; i < module.uniforms.size(); ++i) converter.convert(i);
}

std::vector<gdshader::Uniform> describe_uniforms(Module& module, const Target& target,
                                                 const TextureHints& texture_hints) {
  std::vector<gdshader::Uniform> uniforms;
  std::unordered_set<const Variable*> seen;
  for (const Function* function : reachable_functions(module)) {
    walk(function->body, [&](const Expr* expr) {
      if (expr->op != Op::variable || expr->variable->storage != Storage::uniform ||
          !seen.insert(expr->variable).second)
        return;
      uniforms.push_back(describe(module, expr->variable, target));
      if (const auto found = texture_hints.find(expr->variable); found != texture_hints.end())
        uniforms.back().hints = found->second;
    });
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

#include "lower/uniforms.h"

#include <algorithm>

#include "base/text.h"
#include "ir/builder.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;
using unity::Property;
using unity::PropertyKind;
using unity::PropertyScope;

namespace {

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
    const bool is_srgb = property && property->is_material_color() && !property->is_hdr;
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

}  // namespace

void convert_uniforms(Module& module, Library& library, const Target& target) {
  UniformConverter converter(module, library, target);
  for (size_t i = 0; i < module.uniforms.size(); ++i) converter.convert(i);
}

}  // namespace shaderferry::lower

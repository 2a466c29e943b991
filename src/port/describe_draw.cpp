#include "port/describe_draw.h"

#include <algorithm>

#include "gdshader/names.h"
#include "gdshader/printer.h"
#include "ir/walk.h"
#include "lower/uniforms.h"
#include "port/compile_draw.h"
#include "stages/modes.h"

namespace shaderferry {
using namespace ir;
using lower::Shading;
namespace {

class DrawDescriber {
 public:
  DrawDescriber(const LoweredDraw& lowered, gdshader::Shader& shader, CompiledDraw& result)
      : lowered_(lowered),
        context_(lowered.context),
        target_(context_.target),
        module_(lowered.module),
        inventory_(take_inventory(module_)),
        shader_(shader),
        result_(result) {}

  void describe() {
    shader_.type = target_.type;
    shader_.uniforms = lower::describe_uniforms(module_, inventory_.uniforms, target_, lowered_.texture_hints);
    add_render_modes();
    report_caveats();
    if (inventory_.has(Intrinsic::scene_normal)) shader_.includes.emplace_back("normals.gdshaderinc");
    if (inventory_.has(Intrinsic::read_color) || inventory_.has(Intrinsic::write_color) ||
        inventory_.has_builtin("MULTIPLY_SCALE")) {
      shader_.includes.emplace_back("color.gdshaderinc");
    }
    result_.runtime_files.insert(shader_.includes.begin(), shader_.includes.end());
    note_version();
    const auto& write_resource = context_.options.write_resource;
    if (!write_resource) gdshader::assign_names(module_, inventory_, shader_);
    result_.pass = {
        .name = context_.is_shadow_only ? "shadow" : context_.pass.name,
        .code = write_resource ? write_resource(module_, shader_) : gdshader::print(module_, inventory_, shader_),
        .is_resource = write_resource != nullptr};
    for (gdshader::Uniform& uniform : shader_.uniforms) {
      if (uniform.parameter.name.starts_with("shaderferry_")) result_.runtime_files.insert("lighting.gd");
      if (!uniform.is_engines) result_.pass.parameters.push_back(std::move(uniform.parameter));
    }
    const auto& keywords = lowered_.program.unit().preprocessor.declared_keywords();
    result_.declared_keywords.insert(keywords.begin(), keywords.end());
    result_.diagnostics = std::move(module_.diagnostics);
  }

 private:
  void warn(std::string_view id) { report(module_.diagnostics, standard_warning(id, context_.pass.origin)); }

  void add_render_modes() {
    std::vector<std::string>& modes = shader_.render_modes;
    if (!lowered_.draw.blend_mode.empty() && !context_.is_shadow_only) modes.push_back(lowered_.draw.blend_mode);
    if (target_.type == ShaderType::sky) return;
    if (lowered_.shading == Shading::unshaded) modes.emplace_back("unshaded");
    if (target_.type == ShaderType::canvas_item) return;
    stages::State depth = lowered_.program.state();
    if (context_.is_shadow_only)
      std::tie(depth.depth_write, depth.depth_test) = std::pair(true, unity::Compare::less_equal);
    if (target_.usage == unity::Usage::image_effect)
      std::tie(depth.cull, depth.depth_write, depth.depth_test) =
          std::tuple(unity::Cull::off, false, unity::Compare::always);
    // The second draw of a pass must still get through the depth test.
    if (context_.draw + 1 < result_.draw_count) depth.depth_write = false;
    for (std::string& mode :
         stages::depth_and_cull_modes(depth, result_.is_transparent, context_.pass.origin, module_.diagnostics))
      modes.push_back(std::move(mode));
    if (lowered_.shading == Shading::by_godot) {
      if (lowered_.program.unit().has_feature("lambert")) modes.emplace_back("diffuse_lambert");
      if (lowered_.program.unit().has_feature("no_specular")) modes.emplace_back("specular_disabled");
      modes.insert(modes.end(), lowered_.program.wrapper().render_modes.begin(),
                   lowered_.program.wrapper().render_modes.end());
    }
    if (lowered_.shading == Shading::custom) modes.emplace_back("ambient_light_disabled");
    if (lowered_.shading != Shading::unshaded &&
        (!lowered_.program.wrapper().receives_shadows || lowered_.program.unit().has_feature("no_shadows")))
      modes.emplace_back("shadows_disabled");
    if (!lowered_.program.unit().has_feature("fog") || lowered_.draw.blend_mode == "blend_mul")
      modes.emplace_back("fog_disabled");
  }

  void report_caveats() {
    for (const Variable* constant : inventory_.constants) {
      if (!constant->caveat.empty()) warn(constant->caveat);
    }
    const auto is_vertex_id = [](const Expr* expr) { return expr->is_builtin("VERTEX_ID"); };
    if (target_.usage == unity::Usage::image_effect && contains(module_.vertex->body, is_vertex_id)) {
      throw Error("effect-vertex-id", diagnostic_summary("effect-vertex-id"), context_.pass.origin);
    }
    if (!target_.shader.grab_textures.empty() && reads_screen(module_)) warn("grab-pass");
    if (target_.type == ShaderType::canvas_item && target_.color_space == ColorSpace::linear && lowered_.draw.blends())
      warn("canvas-blending");
    if (target_.type == ShaderType::spatial && target_.color_space == ColorSpace::gamma && lowered_.draw.blends() &&
        lowered_.draw.alpha != "0.0")
      warn("gamma-blending");
    if (target_.type == ShaderType::spatial && target_.usage == unity::Usage::image_effect)
      warn("effect-before-transparent");
  }

  void note_version() {
    const auto has = [](const std::vector<std::string>& words, std::string_view word) {
      return std::find(words.begin(), words.end(), word) != words.end();
    };
    const bool keeps_colors_raw = std::any_of(shader_.uniforms.begin(), shader_.uniforms.end(),
                                              [&](auto& each) { return has(each.hints, "color_conversion_disabled"); });
    if (keeps_colors_raw || !shader_.stencil_modes.empty() || has(shader_.render_modes, "depth_test_inverted"))
      shader_.comment = "Needs Godot 4.5 or later.";
  }

  const LoweredDraw& lowered_;
  const DrawContext& context_;
  const lower::Target& target_;
  Module& module_;
  const Inventory inventory_;
  gdshader::Shader& shader_;
  CompiledDraw& result_;
};

}  // namespace

bool reads_screen(const Module& module) {
  const auto is_declared = [](const Variable* uniform) { return lower::is_screen_texture(uniform->name); };
  if (std::none_of(module.uniforms.begin(), module.uniforms.end(), is_declared)) return false;
  return std::ranges::any_of(take_inventory(module).uniforms, is_declared);
}

void describe_draw(const LoweredDraw& lowered, gdshader::Shader shader, CompiledDraw& result) {
  DrawDescriber(lowered, shader, result).describe();
}

}  // namespace shaderferry

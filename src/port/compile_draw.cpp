#include "port/compile_draw.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "ir/validate.h"
#include "ir/walk.h"
#include "lower/emulated_textures.h"
#include "lower/gpu_dependence.h"
#include "lower/moved_points.h"
#include "lower/passes.h"
#include "lower/shadow.h"
#include "lower/show_variable.h"
#include "lower/uniforms.h"
#include "lower/varyings.h"
#include "lower/vertex_outputs.h"
#include "port/describe_draw.h"
#include "port/keywords.h"
#include "stages/draws.h"
#include "stages/modes.h"

namespace shaderferry {
namespace {

using namespace ir;
using lower::Shading;

/// Ways to compile that are tried in turn, each giving up something that the one before could not keep.
struct Concessions {
  bool runs_additive_vertex_per_pixel = false;
  bool recomputes_in_light = false;
  std::optional<Diagnostic> additive_fault;  // why the ForwardAdd pass is left out
};

class DrawCompiler {
 public:
  DrawCompiler(const DrawContext& context, Concessions& concessions)
      : context_(context), target_(context.target), concessions_(concessions) {
    module_.files[0].is_ours = true;
    module_.mirrored_axis = context.options.mirror == Mirror::x ? 0 : context.options.mirror == Mirror::z ? 2 : -1;
  }

  /// Gives nothing after it has added a concession.
  std::optional<CompiledDraw> run() {
    const unity::Pass& pass = context_.pass;
    base_.emplace(module_, target_, context_.sources,
                  stages::Program::Options{.source = pass.program,
                                           .state = pass.state,
                                           .light_mode = pass.light_mode,
                                           .keywords = enabled_keywords(target_, context_.options),
                                           .needs_fragment = context_.needs_fragment});
    const bool needs_camera = target_.usage == unity::Usage::image_effect && unit().has_feature("camera");
    if (target_.type != ShaderType::spatial && (unit().has_feature("3d") || needs_camera)) throw NeedsSpatial{};
    const std::vector<stages::Draw> draws = stages::plan_draws(state(), target_.type, pass.origin, module_.diagnostics);
    draw_ = draws[context_.draw];

    if (target_.type == ShaderType::spatial && !context_.is_shadow_only)
      shader_.stencil_modes = stages::stencil_modes(state(), pass.origin, module_.diagnostics);
    if (!add_additive_pass()) return std::nullopt;
    add_stages();
    if (!shown().empty()) lower::show_variable(module_, unit(), shown());
    if (!lower_all()) return std::nullopt;
    result_.draw_count = draws.size();
    result_.shapes_shadow = context_.may_cast_shadow && !result_.casts_shadow && lower::shapes_shadow(module_);
    result_.has_vertex_function = base_->has_vertex_function();
    describe_draw({context_, module_, *base_, draw_, shading_, texture_hints_}, std::move(shader_), result_);
    return std::move(result_);
  }

 private:
  hlsl::Unit& unit() { return base_->unit(); }
  const stages::State& state() const { return base_->state(); }
  bool is_lit_by_godot() { return unit().has_feature("lit") && !context_.is_shadow_only && shown().empty(); }
  const std::string& shown() const { return context_.options.shown_variable; }
  bool reads_stencil() const { return !shader_.stencil_modes.empty() && shader_.stencil_modes[0] == "read"; }
  void check([[maybe_unused]] std::string_view step) const {
#ifndef NDEBUG
    validate(module_, step);
#endif
  }

  bool add_additive_pass() {
    const unity::Pass& pass = context_.pass;
    if (!pass.additive_program || target_.type != ShaderType::spatial || context_.is_shadow_only ||
        draw_.blend_mode == "blend_mul" || is_lit_by_godot())
      return true;
    if (concessions_.additive_fault) {
      module_.diagnostics.push_back(*concessions_.additive_fault);
      return true;
    }
    try {
      additive_.emplace(module_, target_, context_.sources,
                        stages::Program::Options{*pass.additive_program, pass.additive_state, "forwardadd",
                                                 enabled_keywords(target_, context_.options),
                                                 concessions_.runs_additive_vertex_per_pixel});
      // Godot fades the sum of all lights by ALPHA.
      const bool is_faded = additive_->state().source == unity::BlendFactor::src_alpha;
      const bool godot_fades = !draw_.alpha.empty() && draw_.blend_mode != "blend_premul_alpha";
      const char* scale = is_faded == godot_fades ? "" : is_faded ? " * sf_color.a" : " / max(sf_color.a, 0.01)";
      module_.light =
          additive_->add_function("light", fmt::format("sf_fragment();\nsf_set_shaded(sf_color.rgb{});\n", scale));
      if (concessions_.runs_additive_vertex_per_pixel)
        report(module_.diagnostics, standard_warning("additive-per-pixel", pass.origin));
      return true;
    } catch (const Error& error) {
      give_up_additive_pass(error.diagnostic);
      return false;
    }
  }

  void give_up_additive_pass(const Diagnostic& cause) {
    concessions_.additive_fault = {Severity::warning, "additive-pass",
                                   fmt::format("{} {}", diagnostic_summary("additive-pass"), cause.message),
                                   cause.origin};
  }

  /// Whether Godot puts it in the transparent pass for its state alone.
  bool has_transparent_state() const {
    const unity::Compare test = state().depth_test;
    const bool has_plain_test =
        test == unity::Compare::less || test == unity::Compare::less_equal || test == unity::Compare::equal;
    return !context_.is_shadow_only && (draw_.blends() || !state().depth_write || !has_plain_test || reads_stencil() ||
                                        context_.follows_transparent);
  }

  std::string fragment_ending() {
    if (context_.is_shadow_only) return "";
    std::string code;
    if (state().alpha_to_mask && target_.type == ShaderType::spatial) code += "sf_alpha_to_coverage(sf_color.a);\n";
    if (state().offset_factor != 0 || state().offset_units != 0) {
      code += fmt::format("sf_offset_depth({}, {});\n", float_text(state().offset_factor),
                          float_text(state().offset_units));
    }
    if (is_lit_by_godot() && !unit().has_feature("normal")) code += "sf_keep_mesh_normal();\n";
    const bool is_hidden = state().stencil_compare == unity::Compare::never;
    std::string alpha = is_hidden ? "0.0" : draw_.alpha;
    if (alpha.empty() && draw_.blend_mode.empty() && (reads_stencil() || context_.follows_transparent)) alpha = "1.0";
    const char* finish = draw_.blend_mode == "blend_mul"            ? "sf_set_factor"
                         : draw_.blend_mode == "blend_premul_alpha" ? "sf_set_premultiplied"
                                                                    : "sf_set_shaded";
    code +=
        fmt::format("{}({}{});\n", finish, draw_.color, draw_.blend_mode == "blend_premul_alpha" ? ", " + alpha : "");
    if (!alpha.empty()) code += fmt::format("sf_set_alpha({});\n", alpha);
    return code + "sf_finish();\n";
  }

  void add_stages() {
    module_.fragment = base_->add_function(target_.type == ShaderType::sky ? "sky" : "fragment",
                                           context_.needs_fragment ? "sf_fragment();\n" + fragment_ending() : "");
    if (target_.type == ShaderType::sky) return;
    std::string vertex = base_->has_vertex_function() ? "sf_vertex();\n" : "";
    if (target_.usage == unity::Usage::image_effect) vertex += "sf_cover_screen();\n";
    module_.vertex = base_->add_function("vertex", vertex);
    if (additive_ && additive_->has_vertex_function()) {
      Function* first = additive_->add_function("vertex", "sf_vertex();\n");
      module_.vertex->body.insert(module_.vertex->body.begin(), first->body.begin(), first->body.end());
    }
  }

  std::set<std::string_view> tiled_textures() {
    std::set<std::string_view> names;
    for (const Variable* uniform : module_.uniforms) {
      if (uniform->type.base == Base::texture && unit().declares(std::string(uniform->name) + "_ST"))
        names.insert(uniform->name);
    }
    return names;
  }

  void resolve_and_tidy(std::string_view step) {
    lower::resolve_calls(module_);
    lower::tidy(module_);
    check(step);
  }

  /// Whether the ForwardAdd pass does part of its lighting in the vertex stage, where Godot has no light.
  bool has_additive_vertex_lighting() {
    return additive_ && !concessions_.runs_additive_vertex_per_pixel && lower::reads_unity_light(module_.vertex->body);
  }

  /// The passes, in order.
  bool lower_all() {
    check("parsing");
    if (unit().has_feature("point") && !context_.is_shadow_only) lower::warn_of_moved_points(module_);
    if (target_.type == ShaderType::spatial) unit().value("godot_MODEL_NORMAL_MATRIX");  // for the simplifier to use
    // A written uniform must be a global before the uniform behind it gets its conversion.
    lower::settle_globals(module_);
    lower::convert_uniforms(module_, unit(), target_);
    lower::resolve_calls(module_);
    if (context_.is_shadow_only) lower::keep_only_shape(module_);
    // Textures inside structs become known once the structs are split.
    const auto holds_texture = [](const Struct* each) {
      return std::any_of(each->fields.begin(), each->fields.end(),
                         [](const Field& field) { return field.type.is_opaque(); });
    };
    if (std::any_of(module_.structs.begin(), module_.structs.end(), holds_texture)) lower::tidy(module_);
    lower::replace_emulated_textures(module_, unit());
    texture_hints_ = lower::lower_textures(module_, unit(), target_, tiled_textures());
    resolve_and_tidy("lowering textures");
    // Only now is it plain what depends on a light, and what the clip position is made of.
    lower::remove_needless_varyings(module_);
    if (has_additive_vertex_lighting()) return !(concessions_.runs_additive_vertex_per_pixel = true);
    sets_position_ = lower::place_vertex(module_, unit()) || target_.usage == unity::Usage::image_effect;
    if (target_.type == ShaderType::spatial) lower::place_normals(module_, unit(), state().cull != unity::Cull::back);
    const stages::Wrapper& wrapper = base_->wrapper();
    shading_ = lower::lower_lighting(module_, unit(),
                                     {is_lit_by_godot(), wrapper.applies_to_every_light, wrapper.adds_whole_lights,
                                      !concessions_.recomputes_in_light});
    if (sets_position_ && target_.type == ShaderType::spatial && shading_ != Shading::unshaded) {
      module_.vertex->body.push_back(module_.make_stmt(StmtKind::evaluate, unit().call("sf_follow_position", {})));
    }
    decide_shadow();
    resolve_and_tidy("lowering lighting");
    if (module_.light) lower::remove_needless_varyings(module_);
    lower::drop_default_outputs(module_);
    const std::vector<Function*> functions = reachable_functions(module_);
    lower::cancel_srgb_round_trips(module_, functions);
    if (target_.type == ShaderType::canvas_item) lower::decode_tint_per_vertex(module_);
    lower::forward_builtins(module_);
    if (!lower::pack_varyings(module_)) return concede_varyings();
    for (Function* function : functions) lower::remove_dead_code(module_, *function, true);
    finish_lowering();
    return true;
  }

  void finish_lowering() {
    Inventory inventory = take_inventory(module_);
    if (!inventory.varyings.empty()) lower::start_varyings_whole(module_);
    if (!context_.is_shadow_only) lower::warn_of_gpu_dependence(module_, inventory);
    if (additive_) {
      lower::merge_duplicates(module_);
      inventory = take_inventory(module_);
    }
    // A VisualShader keeps each conversion beside the node that needs it.
    if (!context_.options.write_resource) {
      for (Function* function : inventory.functions) lower::name_repeated_conversions(module_, *function);
    }
    lower::pad_matrices(module_, inventory);
    // A fault of ours must never reach Godot as a wrong shader, so this check runs in every build.
    validate(module_, "lowering");
    lower::legalize(module_, unit(), inventory.functions);
  }

  bool concede_varyings() {
    const Error error("too-many-varyings", diagnostic_summary("too-many-varyings"), context_.pass.origin);
    if (module_.light && !concessions_.recomputes_in_light) {
      concessions_.recomputes_in_light = true;
    } else if (additive_ && !concessions_.runs_additive_vertex_per_pixel) {
      concessions_.runs_additive_vertex_per_pixel = true;
    } else if (additive_) {
      give_up_additive_pass(error.diagnostic);
    } else {
      throw Error(error);
    }
    return false;
  }

  /// Godot's opaque materials all cast shadows and its transparent ones never do, whatever Unity's did.
  void decide_shadow() {
    if (target_.type != ShaderType::spatial) return;
    result_.is_transparent = has_transparent_state() || reads_screen(module_);
    result_.asks_for_shadow = base_->wrapper().adds_shadow;
    result_.casts_shadow = !result_.is_transparent && context_.may_cast_shadow &&
                           (target_.shader.casts_shadows || result_.asks_for_shadow);
    if (result_.is_transparent || (result_.casts_shadow && !context_.is_shadow_only)) return;
    const Builder build(module_);
    Expr* hide = unit().call(sets_position_ ? "sf_hide_position" : "sf_hide_vertex",
                             {build.constant(bool_type, !context_.is_shadow_only)});
    Stmt* stmt = module_.vertex->body.emplace_back(module_.make_stmt(StmtKind::evaluate, hide));
    stmt->comment = context_.is_shadow_only ? "Only casts the shadow, which a transparent material cannot."
                                            : "It casts no shadow in Unity.";
  }

  const DrawContext& context_;
  const lower::Target& target_;
  Concessions& concessions_;
  Module module_;
  std::optional<stages::Program> base_;
  std::optional<stages::Program> additive_;
  stages::Draw draw_;
  lower::TextureHints texture_hints_;
  bool sets_position_ = false;
  Shading shading_ = Shading::unshaded;
  gdshader::Shader shader_;
  CompiledDraw result_;
};

}  // namespace

CompiledDraw compile_draw(const DrawContext& context) {
  Concessions concessions;
  for (;;) {
    if (auto result = std::make_unique<DrawCompiler>(context, concessions)->run()) return *std::move(result);
  }
}

}  // namespace shaderferry

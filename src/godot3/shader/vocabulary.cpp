#include "godot3/shader/vocabulary.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"

namespace shaderferry::godot3 {
namespace {

using Spellings = std::map<std::string_view, std::string_view>;
using Words = std::set<std::string_view>;

Words words(std::string_view text) {
  const std::vector<std::string_view> each = split(text, ' ');
  return {each.begin(), each.end()};
}

std::optional<std::string_view> spelling(const Spellings& spellings, std::string_view word) {
  const auto found = spellings.find(word);
  return found == spellings.end() ? std::nullopt : std::optional(found->second);
}

bool is_new_constant(std::string_view name) { return name == "PI" || name == "TAU" || name == "E"; }

bool is_new_builtin(std::string_view name, std::string_view shader_type) {
  static const Words spatial = words(
      "EXPOSURE IN_SHADOW_PASS CLIP_SPACE_FAR IS_MULTIVIEW Z_CLIP_SCALE BONE_INDICES BONE_WEIGHTS CUSTOM0 CUSTOM1 "
      "CUSTOM2 CUSTOM3 MODEL_MATRIX MODEL_NORMAL_MATRIX VIEW_MATRIX INV_VIEW_MATRIX MODELVIEW_NORMAL_MATRIX "
      "MAIN_CAM_INV_VIEW_MATRIX CAMERA_VISIBLE_LAYERS EYE_OFFSET LIGHT_VERTEX NORMAL_MAP NORMAL_MAP_DEPTH "
      "BENT_NORMAL_MAP PREMUL_ALPHA_FACTOR CLEARCOAT_ROUGHNESS SSS_TRANSMITTANCE_COLOR SSS_TRANSMITTANCE_DEPTH "
      "SSS_TRANSMITTANCE_BOOST BACKLIGHT FOG RADIANCE IRRADIANCE ALPHA_SCISSOR_THRESHOLD ALPHA_HASH_SCALE "
      "ALPHA_ANTIALIASING_EDGE ALPHA_TEXTURE_COORDINATE SPECULAR_AMOUNT LIGHT_IS_DIRECTIONAL");
  static const Words canvas_item = words(
      "MODEL_MATRIX CANVAS_MATRIX SCREEN_MATRIX CUSTOM0 CUSTOM1 SHADOW_VERTEX LIGHT_VERTEX NORMAL_MAP NORMAL_MAP_DEPTH "
      "SPECULAR_SHININESS_TEXTURE SPECULAR_SHININESS REGION_RECT LIGHT_POSITION LIGHT_DIRECTION LIGHT_ENERGY "
      "LIGHT_IS_DIRECTIONAL SHADOW_MODULATE texture_sdf texture_sdf_normal sdf_to_screen_uv screen_uv_to_sdf");
  static const Words particles = words(
      "USERDATA1 USERDATA2 USERDATA3 USERDATA4 USERDATA5 USERDATA6 EMITTER_VELOCITY INTERPOLATE_TO_END AMOUNT_RATIO "
      "FLAG_EMIT_POSITION FLAG_EMIT_ROT_SCALE FLAG_EMIT_VELOCITY FLAG_EMIT_COLOR FLAG_EMIT_CUSTOM RESTART_POSITION "
      "RESTART_ROT_SCALE RESTART_VELOCITY RESTART_COLOR RESTART_CUSTOM COLLIDED COLLISION_NORMAL COLLISION_DEPTH "
      "ATTRACTOR_FORCE emit_subparticle start process");
  static const Words functions = words(
      "textureProjGrad textureGather textureQueryLod textureQueryLevels dFdxCoarse dFdxFine dFdyCoarse dFdyFine "
      "fwidthCoarse fwidthFine fma packHalf2x16 packUnorm2x16 packSnorm2x16 packUnorm4x8 packSnorm4x8 unpackHalf2x16 "
      "unpackUnorm2x16 unpackSnorm2x16 unpackUnorm4x8 unpackSnorm4x8 bitfieldExtract bitfieldInsert bitfieldReverse "
      "bitCount findLSB findMSB umulExtended imulExtended uaddCarry usubBorrow ldexp frexp");
  const Words& of_type = shader_type == "spatial" ? spatial : shader_type == "particles" ? particles : canvas_item;
  return is_new_constant(name) || functions.contains(name) || of_type.contains(name);
}

/// Early releases of Godot 3 let the author's own variables have these names.
bool is_shared_builtin(std::string_view name, std::string_view shader_type) {
  static const Words spatial = words(
      "TIME VERTEX NORMAL TANGENT BINORMAL POSITION UV UV2 COLOR POINT_SIZE INSTANCE_ID INSTANCE_CUSTOM VERTEX_ID "
      "ROUGHNESS PROJECTION_MATRIX INV_PROJECTION_MATRIX MODELVIEW_MATRIX VIEWPORT_SIZE VIEW_INDEX VIEW_MONO_LEFT "
      "VIEW_RIGHT NODE_POSITION_WORLD NODE_POSITION_VIEW CAMERA_POSITION_WORLD CAMERA_DIRECTION_WORLD OUTPUT_IS_SRGB "
      "FRAGCOORD FRONT_FACING VIEW ALBEDO ALPHA METALLIC SPECULAR RIM RIM_TINT CLEARCOAT ANISOTROPY ANISOTROPY_FLOW "
      "SSS_STRENGTH AO AO_LIGHT_AFFECT EMISSION DEPTH SCREEN_UV POINT_COORD LIGHT LIGHT_COLOR ATTENUATION "
      "DIFFUSE_LIGHT "
      "SPECULAR_LIGHT");
  static const Words canvas_item = words(
      "TIME VERTEX UV COLOR POINT_SIZE INSTANCE_CUSTOM INSTANCE_ID VERTEX_ID AT_LIGHT_PASS TEXTURE_PIXEL_SIZE "
      "FRAGCOORD "
      "NORMAL TEXTURE NORMAL_TEXTURE SCREEN_UV SCREEN_PIXEL_SIZE POINT_COORD LIGHT LIGHT_COLOR");
  static const Words particles = words(
      "TIME COLOR VELOCITY MASS ACTIVE RESTART CUSTOM TRANSFORM LIFETIME DELTA NUMBER INDEX EMISSION_TRANSFORM "
      "RANDOM_SEED");
  return (shader_type == "spatial" ? spatial : shader_type == "particles" ? particles : canvas_item).contains(name);
}

bool is_removed_builtin(std::string_view name, std::string_view shader_type) {
  static const Words removed = words(
      "SCREEN_TEXTURE DEPTH_TEXTURE CLEARCOAT_GLOSS MODULATE EXTRA_MATRIX LIGHT_VEC LIGHT_HEIGHT LIGHT_UV SHADOW_VEC "
      "SHADOW_COLOR");
  return new_builtin_name(name) || removed.contains(name) ||
         (shader_type == "canvas_item" && name == "PROJECTION_MATRIX");
}

bool is_new_render_mode(std::string_view mode, std::string_view shader_type) {
  static const Words modes = words(
      "depth_prepass_alpha depth_test_default depth_test_disabled depth_test_inverted sss_mode_skin wireframe "
      "particle_trails alpha_to_coverage alpha_to_coverage_and_one debug_shadow_splits fog_disabled "
      "specular_occlusion_disabled collision_use_scale");
  return modes.contains(mode) || mode == (shader_type == "spatial" ? "blend_premul_alpha" : "world_vertex_coords");
}

std::optional<int> find_return(const Statement& statement) {
  if (statement.kind == Statement::Kind::return_statement) return statement.range.first;
  for (const Statement& child : statement.children) {
    if (const std::optional<int> found = find_return(child)) return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string_view> new_hint(std::string_view hint) {
  static const Spellings hints = {{"hint_color", "source_color"},
                                  {"hint_albedo", "source_color"},
                                  {"hint_black_albedo", "source_color, hint_default_black"},
                                  {"hint_black", "hint_default_black"},
                                  {"hint_white", "hint_default_white"},
                                  {"hint_transparent", "hint_default_transparent"},
                                  {"hint_aniso", "hint_anisotropy"}};
  return spelling(hints, hint);
}

std::optional<std::string_view> new_render_mode(std::string_view mode) {
  static const Spellings modes = {{"depth_draw_alpha_prepass", "depth_prepass_alpha"},
                                  {"depth_test_disable", "depth_test_disabled"},
                                  {"diffuse_oren_nayar", "diffuse_burley"},
                                  {"specular_blinn", "specular_schlick_ggx"},
                                  {"specular_phong", "specular_schlick_ggx"},
                                  {"async_visible", ""},
                                  {"async_hidden", ""}};
  return spelling(modes, mode);
}

std::optional<std::string_view> new_builtin_name(std::string_view builtin) {
  static const Spellings builtins = {{"WORLD_MATRIX", "MODEL_MATRIX"},
                                     {"CAMERA_MATRIX", "INV_VIEW_MATRIX"},
                                     {"INV_CAMERA_MATRIX", "VIEW_MATRIX"},
                                     {"NORMALMAP", "NORMAL_MAP"},
                                     {"NORMALMAP_DEPTH", "NORMAL_MAP_DEPTH"},
                                     {"TRANSMISSION", "BACKLIGHT"},
                                     {"ALPHA_SCISSOR", "ALPHA_SCISSOR_THRESHOLD"}};
  return spelling(builtins, builtin);
}

bool is_new_keyword(std::string_view name) {
  static const Words keywords = words(
      "samplerCubeArray group_uniforms stencil_mode instance global source_color color_conversion_disabled hint_enum "
      "instance_index hint_default_white hint_default_black hint_default_transparent hint_anisotropy hint_roughness_r "
      "hint_roughness_g hint_roughness_b hint_roughness_a hint_roughness_normal hint_roughness_gray "
      "hint_screen_texture hint_normal_roughness_texture hint_depth_texture filter_nearest filter_linear "
      "filter_nearest_mipmap filter_linear_mipmap filter_nearest_mipmap_anisotropic filter_linear_mipmap_anisotropic "
      "repeat_enable repeat_disable");
  return keywords.contains(name);
}

bool is_builtin_function(std::string_view name) {
  static const Words functions = words(
      "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt "
      "inversesqrt abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan "
      "isinf length distance dot cross normalize reflect refract faceforward matrixCompMult outerProduct transpose "
      "determinant inverse lessThan greaterThan lessThanEqual greaterThanEqual equal notEqual any all not fwidth");
  return functions.contains(name);
}

bool is_reserved(std::string_view name, std::string_view shader_type) {
  return is_new_keyword(name) || is_new_builtin(name, shader_type) || is_shared_builtin(name, shader_type);
}

bool is_whole_float(std::string_view number) {
  return number.ends_with('f') && number.find_first_not_of("0123456789") == number.size() - 1;
}

VersionSigns find_version_signs(const Syntax& syntax) {
  VersionSigns signs;
  const auto look_at = [&](int token, bool is_godot3, bool is_godot4) {
    if (is_godot3 && !signs.godot3) signs.godot3 = token;
    if (is_godot4 && !signs.godot4) signs.godot4 = token;
  };
  const std::string_view type = syntax.shader_type;
  const bool is_particles = type == "particles";
  look_at(1, false, syntax.has_godot4_statement);
  for (const RenderModes& statement : syntax.render_modes) {
    for (const int mode : statement.modes) {
      const std::string_view text = syntax.tokens[mode].text;
      look_at(mode, new_render_mode(text).has_value(), is_new_render_mode(text, type));
    }
  }
  for (const Symbol& symbol : syntax.symbols) {
    look_at(symbol.token, is_new_keyword(symbol.name) || (symbol.is_global_variable() && is_new_constant(symbol.name)),
            false);
    for (const int hint : symbol.hints) {
      look_at(hint, new_hint(syntax.tokens[hint].text).has_value(), is_new_keyword(syntax.tokens[hint].text));
    }
  }
  for (const Expression& each : syntax.expressions) {
    look_at(each.token, each.kind == Expression::Kind::literal && is_whole_float(each.text), false);
    if (each.symbol || (each.kind != Expression::Kind::name && each.kind != Expression::Kind::call)) continue;
    look_at(each.token, is_removed_builtin(each.text, type), is_new_builtin(each.text, type));
  }
  for (const Function& function : syntax.functions) {
    const std::string_view name = function.symbol->name;
    if (is_particles) {
      const bool is_processor = function.parameters.empty() && !function.builtins.empty();
      look_at(function.symbol->token, is_processor && name == "vertex" && !syntax.find_function("process"),
              is_processor && (name == "start" || name == "process"));
    } else if (name == "vertex" || name == "fragment" || name == "light") {
      if (const std::optional<int> found = find_return(function.body)) look_at(*found, true, false);
    }
  }
  return signs;
}

}  // namespace shaderferry::godot3

#include "shaderlab/usage.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace shaderferry::shaderlab {
namespace {

/// Each `..._reason` is empty if the shader is not of that kind.
class UsageEvidence {
 public:
  UsageEvidence(const Document& document, const SubShader& subshader, const std::vector<const PassBlock*>& passes,
                const Outline& outline, int queue)
      : document_(document), subshader_(subshader), passes_(passes), outline_(outline), queue_(queue) {}

  bool is_lit() const {
    const bool has_lit_pass = std::any_of(passes_.begin(), passes_.end(), [](const PassBlock* pass) {
      return pass->kind == PassKind::surface || pass->light_mode == "forwardadd" ||
             (!pass->program && pass->fixed_function.has_lighting);
    });
    return has_lit_pass || mentions({"_LightColor0", "GetMainLight", "UniversalFragmentPBR", "ShadeSH9"});
  }

  std::string sky_reason() const {
    const unity::RenderState& state = passes_.front()->state.render;
    if (passes_.size() != 1 || state.depth_write.value || blends(*passes_.front())) return "";
    if (passes_.front()->kind == PassKind::surface) return "";
    if (subshader_.tag("previewtype") == "skybox") return "it has the tag PreviewType = Skybox";
    const bool is_named_sky = to_lower(document_.name).find("sky") != std::string::npos;
    if (queue_ < 2000 && is_named_sky) return "it is named as a sky and draws in the Background queue without depth";
    return "";
  }

  std::string ui_reason() const {
    if (outline_.includes("unitycustomrendertexture.cginc")) return "it fills a Custom Render Texture";
    if (every_pass(
            [](const PassBlock& pass) { return pass.state.render.depth_test.property == "unity_GUIZTestMode"; })) {
      return "its ZTest is unity_GUIZTestMode";
    }
    if (mentions({"UnityGet2DClipping", "UNITY_UI_CLIP_RECT"})) return "it is clipped by a UI rectangle";
    return "";
  }

  std::string sprite_reason() const {
    if (subshader_.tag("canusespriteatlas") == "true") return "it has the tag CanUseSpriteAtlas";
    if (outline_.includes("unitysprites.cginc")) return "it includes UnitySprites.cginc";
    if (outline_.includes("/core2d.hlsl")) return "it includes Core2D.hlsl";
    if (mentions({"SpriteVert", "unity_SpriteColor", "_RendererColor"})) return "it reads a SpriteRenderer's colour";
    if (every_pass([](const PassBlock& pass) { return pass.light_mode == "universal2d"; })) {
      return "only URP's 2D renderer draws it";
    }
    if (document_.properties.has_sprite_texture && every_pass(blends) && !reads_mesh()) {
      return "it blends and its _MainTex is [PerRendererData]";
    }
    return "";
  }

  /// Names that only full-screen passes use.
  std::string blit_reason() const {
    const std::string_view name =
        outline_.first_mentioned({"_BlitTexture", "GetFullScreenTriangleVertexPosition", "VertDefault",
                                  "FullscreenVert", "TransformTriangleVertexToUV"});
    if (!name.empty()) return fmt::format("it uses {}", name);
    if (outline_.includes("/blit.hlsl")) return "it includes Blit.hlsl";
    if (outline_.includes("/custompasscommon.hlsl") && outline_.has_pragma("vertex", "Vert")) {
      return "it is a full-screen custom pass";
    }
    if (outline_.includes("/stdlib.hlsl") || outline_.includes("/postprocessing/common.hlsl")) {
      return "it includes Unity's post-processing library";
    }
    return "";
  }

  /// A shader for Graphics.Blit, which differs from an unlit one only by habit.
  std::string image_effect_reason() const {
    if (!mentions({"_MainTex"}) || reads_mesh() || queue_ != 2000) return "";
    if (!every_pass([](const PassBlock& pass) { return pass.light_mode.empty() && pass.program; })) return "";
    if (every_pass(
            [](const PassBlock& pass) { return pass.state.render.depth_test.value == unity::Compare::always; })) {
      return "it reads _MainTex with ZTest Always and uses no normals";
    }
    if (blends(*passes_.front())) return "";
    if (outline_.has_pragma("vertex", "vert_img")) return "its vertex function is vert_img";
    if (mentions({"_MainTex_TexelSize"}) && mentions({"UNITY_UV_STARTS_AT_TOP"})) {
      return "it checks whether _MainTex is an upside-down screen";
    }
    if (document_.name.starts_with("Hidden/") && !mentions({"TRANSFORM_TEX"})) {
      return "it is a Hidden/ shader that reads _MainTex and uses no normals";
    }
    return "";
  }

 private:
  static bool blends(const PassBlock& pass) {
    const auto& destination = pass.state.render.destination;
    return destination.value != unity::BlendFactor::zero || !destination.property.empty();
  }

  template <typename Predicate>
  bool every_pass(Predicate predicate) const {
    return std::all_of(passes_.begin(), passes_.end(), [&](const PassBlock* pass) { return predicate(*pass); });
  }

  bool mentions(std::initializer_list<std::string_view> names) const {
    return !outline_.first_mentioned(names).empty();
  }

  bool reads_mesh() const {
    return mentions({"NORMAL", "TANGENT", "UnityObjectToWorldNormal", "unity_ObjectToWorld", "_Object2World",
                     "TransformObjectToWorld", "UNITY_TRANSFER_FOG", "UNITY_MATRIX_IT_MV", "ObjSpaceViewDir"});
  }

  const Document& document_;
  const SubShader& subshader_;
  const std::vector<const PassBlock*>& passes_;
  const Outline& outline_;
  int queue_;
};

}  // namespace

UsageChoice choose_usage(const Document& document, const SubShader& subshader,
                         const std::vector<const PassBlock*>& passes, const Outline& outline, int queue) {
  using unity::Usage;
  const UsageEvidence evidence(document, subshader, passes, outline, queue);
  if (std::string reason = evidence.sky_reason(); !reason.empty()) return {Usage::sky, reason};
  if (std::string reason = evidence.blit_reason(); !reason.empty()) return {Usage::image_effect, reason};
  if (evidence.is_lit()) return {Usage::mesh, "it is lit by 3D lights"};
  if (std::string reason = evidence.ui_reason(); !reason.empty()) return {Usage::ui, reason};
  if (std::string reason = evidence.sprite_reason(); !reason.empty()) return {Usage::sprite, reason};
  if (std::string reason = evidence.image_effect_reason(); !reason.empty()) return {Usage::image_effect, reason};
  return {Usage::mesh, "nothing marks it as a sprite, UI, sky or image effect shader"};
}

}  // namespace shaderferry::shaderlab

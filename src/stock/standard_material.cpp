#include "stock/standard_material.h"

#include <algorithm>
#include <cmath>

#include "base/srgb.h"
#include "port/godot_text.h"
#include "stock/stored.h"
#include "unity/render_state.h"

namespace shaderferry::stock {
namespace {

/// Above 1, Unity's curve is a plain power.
float decoded(float value) { return value < 1 ? decode_srgb(value) : std::pow(value, 2.2F); }

/// Each `add_` returns whether the material's part of that name could be said.
class StandardMaterialWriter {
 public:
  StandardMaterialWriter(const Entry& entry, const unity::Material& material, const BoundTextures& textures)
      : entry_(entry), material_(material), textures_(textures) {}

  std::optional<StandardMaterial> write() {
    const bool is_lit = entry_.family == "standard" || entry_.has("PHYSICAL");
    if (!is_lit) set("shading_mode", "0");
    const bool is_said =
        add_state() && add_color() && (!is_lit || (add_surface() && add_maps() && add_emission())) && add_sampler();
    return is_said ? std::optional(std::move(result_)) : std::nullopt;
  }

 private:
  bool is_universal() const { return entry_.family == "universal"; }
  bool is_on(const char* keyword) const { return entry_.family != "unlit" && material_.keywords.contains(keyword); }
  bool is_any_on(std::initializer_list<const char*> keywords) const {
    return std::any_of(keywords.begin(), keywords.end(), [&](const char* keyword) { return is_on(keyword); });
  }
  std::string main_texture() const { return is_universal() ? "_BaseMap" : "_MainTex"; }

  void set(const std::string& field, std::string value, const std::string& property = {}) {
    result_.fields.emplace_back(field, std::move(value));
    if (!property.empty()) result_.renames[property] = field;
  }

  /// A StandardMaterial3D decides by the slot whether a texture is sRGB, and has one sampler for all.
  bool add_texture(const std::string& field, const std::string& property, bool is_srgb) {
    result_.textures.emplace_back(field, property);
    result_.renames[property] = field;
    const auto bound = textures_.find(property);
    if (bound == textures_.end()) return true;
    const unity::TextureSettings& settings = bound->second;
    if (!sampling_) sampling_ = settings;
    return (settings.is_srgb && !settings.is_normal_map) == is_srgb && settings.sampler == sampling_->sampler &&
           settings.has_mipmaps == sampling_->has_mipmaps;
  }

  bool add_state() {
    using enum unity::BlendFactor;
    const auto is_stored = [&](const char* name, auto value, auto fallback) {
      return number_or(material_, name, static_cast<float>(fallback)) == static_cast<float>(value);
    };
    const bool is_fixed = entry_.family == "unlit";
    const bool is_blended = is_fixed ? entry_.has("TRANSPARENT") : is_stored("_DstBlend", one_minus_src_alpha, zero);
    const bool is_clipped = is_on("_ALPHATEST_ON");
    const bool is_plain = is_fixed || (is_stored("_SrcBlend", is_blended ? src_alpha : one, one) &&
                                       is_stored("_DstBlend", is_blended ? one_minus_src_alpha : zero, zero) &&
                                       is_stored("_ZWrite", !is_blended, true));
    // On back faces Godot turns the normal over, and Unity does not.
    const bool culls_back = !is_universal() || is_stored("_Cull", unity::Cull::back, unity::Cull::back);
    const int queue = material_.queue.value_or(entry_.has("TRANSPARENT") ? 3000 : 2000);
    const bool is_in_order = is_blended ? queue == 3000 : queue == 2000 || queue == 2450;
    if (!is_plain || !culls_back || !is_in_order || (is_blended && is_clipped)) return false;
    if (is_any_on({"_ALPHAPREMULTIPLY_ON", "_ALPHAMODULATE_ON"})) return false;
    if (!is_blended && material_.disabled_passes.contains("shadowcaster")) return false;
    if (is_blended || is_clipped) set("transparency", is_blended ? "1" : "2");
    if (is_clipped) set("alpha_scissor_threshold", number_literal(number_or(material_, "_Cutoff", 0.5F)), "_Cutoff");
    return true;
  }

  bool add_color() {
    if (entry_.family != "unlit") {
      const std::string property = is_universal() ? "_BaseColor" : "_Color";
      const Vector color = vector_or(material_, property, {1, 1, 1, 1});
      if (std::max({color[0], color[1], color[2]}) > 1) return false;  // the engines decode these differently
      set("albedo_color", constructor_literal("Color", color), property);
    }

    const auto slot = material_.textures.find(main_texture());
    if (slot != material_.textures.end() && slot->second.tiling_and_offset != Vector{1, 1, 0, 0}) {
      const auto [u_scale, v_scale, u_offset, v_offset] = slot->second.tiling_and_offset;
      set("uv1_scale", constructor_literal("Vector3", std::array{u_scale, v_scale, 1.0F}));
      set("uv1_offset", constructor_literal("Vector3", std::array{u_offset, 1 - v_scale - v_offset, 0.0F}));
    }
    return add_texture("albedo_texture", main_texture(), true);
  }

  /// Godot reads roughness from a texture, never smoothness, so only constant values can be said.
  bool add_surface() {
    const bool has_more = is_universal()
                              ? is_any_on({"_SPECULAR_SETUP", "_METALLICSPECGLOSSMAP", "_DETAIL_SCALED", "_CLEARCOAT",
                                           "_CLEARCOATMAP", "_ENVIRONMENTREFLECTIONS_OFF"})
                              : !entry_.features.empty() || is_any_on({"_METALLICGLOSSMAP", "_GLOSSYREFLECTIONS_OFF"});
    if (has_more ||
        is_any_on({"_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A", "_PARALLAXMAP", "_DETAIL_MULX2", "_SPECULARHIGHLIGHTS_OFF"}))
      return false;
    const float metallic = number_or(material_, "_Metallic", 0);
    set("metallic", number_literal(is_universal() ? metallic : decoded(metallic)), "_Metallic");
    set("roughness", number_literal(1 - number_or(material_, is_universal() ? "_Smoothness" : "_Glossiness", 0.5F)));
    if (is_universal()) set("diffuse_mode", "1");  // Lambert
    if (is_universal() && is_on("_RECEIVE_SHADOWS_OFF")) set("disable_receive_shadows", "true");
    return true;
  }

  bool add_maps() {
    if (is_on("_NORMALMAP") && has_texture(material_, "_BumpMap")) {
      set("normal_enabled", "true");
      if (number_or(material_, "_BumpScale", 1) != 1 || !add_texture("normal_texture", "_BumpMap", false)) return false;
    }
    if (is_on("_OCCLUSIONMAP") && has_texture(material_, "_OcclusionMap")) {
      set("ao_enabled", "true");
      set("ao_texture_channel", "1");  // green
      if (number_or(material_, "_OcclusionStrength", 1) != 1 || !add_texture("ao_texture", "_OcclusionMap", false))
        return false;
    }
    return true;
  }

  bool add_emission() {
    Vector color = vector_or(material_, "_EmissionColor", {});
    if (!is_universal()) std::transform(color.begin(), color.end(), color.begin(), decoded);
    const float peak = std::max({color[0], color[1], color[2]});
    if (!is_on("_EMISSION") || !(peak > 0)) return true;
    const float energy = std::max(peak, 1.0F);
    set("emission_enabled", "true");
    set("emission",
        constructor_literal("Color", std::array{encode_srgb(color[0] / energy), encode_srgb(color[1] / energy),
                                                encode_srgb(color[2] / energy), 1.0F}),
        "_EmissionColor");
    if (energy > 1) set("emission_energy_multiplier", number_literal(energy));
    // With no texture, Godot's is black and Unity's white.
    if (textures_.contains("_EmissionMap")) set("emission_operator", "1");  // multiply
    return add_texture("emission_texture", "_EmissionMap", true);
  }

  bool add_sampler() {
    if (!sampling_) return true;
    const unity::SamplerState& sampler = sampling_->sampler;
    const int filter = (sampler.filter == unity::Filter::point ? 0 : 1) + (sampling_->has_mipmaps ? 2 : 0);
    if (filter != 3) set("texture_filter", std::to_string(filter));
    if (sampler.wrap_u == unity::Wrap::clamp) set("texture_repeat", "false");
    return sampler.wrap_u == sampler.wrap_v && sampler.wrap_u <= unity::Wrap::clamp;
  }

  const Entry& entry_;
  const unity::Material& material_;
  const BoundTextures& textures_;
  std::optional<unity::TextureSettings> sampling_;
  StandardMaterial result_;
};

}  // namespace

std::optional<StandardMaterial> as_standard_material(const Entry& entry, const unity::Material& material,
                                                     const BoundTextures& textures, const PortOptions& options) {
  const bool has_counterpart = entry.family == "standard" || entry.family == "unlit" ||
                               (entry.family == "universal" && !entry.has("SIMPLE") && !entry.has("BAKED"));
  const bool is_as_stored = options.color_space == ColorSpace::linear && options.keywords.empty() &&
                            options.type.value_or(ShaderType::spatial) == ShaderType::spatial;
  return has_counterpart && is_as_stored ? StandardMaterialWriter(entry, material, textures).write() : std::nullopt;
}

}  // namespace shaderferry::stock

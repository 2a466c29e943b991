#include "stock/prepare.h"

#include <fmt/core.h>

#include <algorithm>

#include "stock/stored.h"
#include "unity/render_state.h"

namespace shaderferry::stock {
namespace {

using unity::BlendFactor;

void set_keyword(unity::Material& material, const std::string& keyword, bool is_enabled) {
  if (is_enabled) {
    material.keywords.insert(keyword);
  } else {
    material.keywords.erase(keyword);
  }
}

template <typename Value>
void copy_value(std::map<std::string, Value>& values, const std::string& from, const std::string& to) {
  if (const auto found = values.find(from); found != values.end()) values[to] = found->second;
}

/// URP's Autodesk graph has a switch for each map where the built-in shader has a keyword.
void prepare_autodesk_graph(unity::Material& material) {
  const auto uses = [&](const std::string& map) { return number_or(material, fmt::format("_Use{}Map", map), 0) != 0; };
  material.keywords = {"_EMISSION"};
  set_keyword(material, "_NORMALMAP", uses("Normal"));
  set_keyword(material, "_METALLICGLOSSMAP", uses("Metallic"));
  set_keyword(material, "_SPECGLOSSMAP", uses("Roughness"));
  if (!uses("Ao")) material.textures.erase("_OcclusionMap");
  // A map replaces its colour rather than being tinted by it.
  for (const auto& [map, texture, color] :
       {std::array{"Color", "_MainTex", "_Color"}, {"Emissive", "_EmissionMap", "_EmissionColor"}}) {
    if (uses(map)) {
      material.vectors[color] = {1, 1, 1, 1};
    } else {
      material.textures.erase(texture);
    }
  }
  const Vector tiling = vector_or(material, "_UvTiling", {1, 1});
  const Vector offset = vector_or(material, "_UvOffset", {});
  material.textures["_MainTex"].tiling_and_offset = {tiling[0], tiling[1], offset[0], offset[1]};
  for (const char* name : {"_SrcBlend", "_DstBlend", "_ZWrite", "_OcclusionStrength", "_BumpScale"})
    material.numbers.erase(name);
}

void prepare_standard(const Entry& entry, unity::Material& material) {
  if (entry.has("GRAPH")) prepare_autodesk_graph(material);
  set_keyword(material, "_OCCLUSIONMAP", has_texture(material, "_OcclusionMap"));
  set_keyword(material, "_DETAIL_ON_UV1", number_or(material, "_UVSec", 0) != 0);
}

/// The Lightweight pipeline had the same shaders, with the built-in pipeline's property names.
void prepare_universal(const Entry& entry, unity::Material& material) {
  if (entry.family == "universal" && !entry.has("PHYSICAL")) {
    // Materials keep the keywords of the shader that they had before.
    for (const char* name : {"_SPECULARHIGHLIGHTS_OFF", "_ENVIRONMENTREFLECTIONS_OFF"}) material.keywords.erase(name);
  }
  if (material.vectors.contains("_BaseColor") || material.textures.contains("_BaseMap")) return;
  copy_value(material.vectors, "_Color", "_BaseColor");
  copy_value(material.textures, "_MainTex", "_BaseMap");
  const bool has_map = material.keywords.contains("_METALLICSPECGLOSSMAP") ||
                       material.keywords.contains("_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A");
  copy_value(material.numbers, has_map && entry.family == "universal" ? "_GlossMapScale" : "_Glossiness",
             "_Smoothness");
  if (material.keywords.contains("_GLOSSYREFLECTIONS_OFF")) material.keywords.insert("_ENVIRONMENTREFLECTIONS_OFF");
  if (entry.has("SIMPLE") && material.vectors.contains("_SpecColor")) {
    material.vectors["_SpecColor"][3] = number_or(material, "_Shininess", 0.5F);
  }
}

void prepare_particles(const Entry& entry, unity::Material& material, Diagnostics& diagnostics) {
  if (entry.has("UNIVERSAL")) {
    prepare_universal(entry, material);
    copy_value(material.vectors, "_BaseColorAddSubDiff", "_ColorAddSubDiff");
  } else {
    set_keyword(material, "_DISTORTION_ON", material.keywords.contains("EFFECT_BUMP"));
  }
  // One keyword stood for both fades, and the unused one had an infinite rate.
  const bool fades = material.keywords.contains("_FADING_ON");
  const Vector soft = vector_or(material, "_SoftParticleFadeParams", {});
  const bool is_soft = entry.has("UNIVERSAL") ? material.keywords.contains("_SOFTPARTICLES_ON") : fades;
  set_keyword(material, "_SOFTPARTICLES_ON", is_soft && (soft[0] > 0 || soft[1] > 0));
  set_keyword(material, "_FADING_ON", fades && number_or(material, "_CameraFadingEnabled", 0) != 0);
  if (material.keywords.contains(entry.has("UNIVERSAL") ? "_FLIPBOOKBLENDING_ON" : "_REQUIRE_UV2")) {
    report(diagnostics, standard_warning("stock-vertex-streams"));
  }
}

/// HDRP stores a source factor of One, and multiplies by alpha in the shader. Its queues are its own too.
void prepare_high_definition_blending(const Entry& entry, unity::Material& material) {
  constexpr float additive = 1, premultiplied = 4;
  const bool is_transparent = material.keywords.contains("_SURFACE_TYPE_TRANSPARENT");
  const float mode = number_or(material, "_BlendMode", 0);
  const bool keeps_reflections =
      !entry.has("UNLIT") && number_or(material, "_EnableBlendModePreserveSpecularLighting", 1) != 0;
  const bool is_faded = is_transparent && mode != premultiplied;
  set_keyword(material, "_ALPHAPREMULTIPLY_ON", is_faded && keeps_reflections);
  const BlendFactor source = is_faded && !keeps_reflections ? BlendFactor::src_alpha : BlendFactor::one;
  const BlendFactor destination = !is_transparent    ? BlendFactor::zero
                                  : mode == additive ? BlendFactor::one
                                                     : BlendFactor::one_minus_src_alpha;
  material.numbers["_SrcBlend"] = static_cast<float>(source);
  material.numbers["_DstBlend"] = static_cast<float>(destination);
  if (is_transparent) {
    material.queue =
        3000 + static_cast<int>(std::clamp(number_or(material, "_TransparentSortPriority", 0), -100.0F, 100.0F));
  } else {
    material.numbers.erase("_ZTestTransparent");
    material.numbers.erase("_ZWrite");
    material.queue.reset();
  }
}

void report_high_definition_features(const unity::Material& material, Diagnostics& diagnostics) {
  const std::pair<std::string_view, std::string_view> features[] = {
      {"_MATERIAL_FEATURE_SUBSURFACE_SCATTERING", "subsurface scattering"},
      {"_MATERIAL_FEATURE_TRANSMISSION", "transmission"},
      {"_MATERIAL_FEATURE_ANISOTROPY", "anisotropy"},
      {"_MATERIAL_FEATURE_IRIDESCENCE", "iridescence"},
      {"_REFRACTION_", "refraction"},
      {"_PIXEL_DISPLACEMENT", "displacement"},
      {"_VERTEX_DISPLACEMENT", "displacement"},
      {"_EMISSIVE_MAPPING_PLANAR", "projected emission map"},
      {"_EMISSIVE_MAPPING_TRIPLANAR", "projected emission map"}};
  for (const auto& [prefix, feature] : features) {
    const auto keyword = material.keywords.lower_bound(std::string(prefix));
    if (keyword == material.keywords.end() || !keyword->starts_with(prefix) ||
        keyword->find("_LOCK_") != std::string::npos)
      continue;
    report(diagnostics, {Severity::warning, "stock-feature", fmt::format("The material's {} is left out.", feature)});
  }
  const auto reads_other_uv = [&](const char* keyword, const char* setting, float first_unread) {
    const float set = number_or(material, setting, 0);
    return material.keywords.contains(keyword) && set >= first_unread && set <= 3;
  };
  if (reads_other_uv("_EMISSIVE_COLOR_MAP", "_UVEmissive", 1) || reads_other_uv("_DETAIL_MAP", "_UVDetail", 2)) {
    report(diagnostics,
           {Severity::warning, "stock-feature", "The emission or detail map is read with the first UV set."});
  }
  const Vector emission = vector_or(material, "_EmissiveColor", {});
  if (std::max({emission[0], emission[1], emission[2]}) > 1 && number_or(material, "_EmissiveExposureWeight", 1) > 0) {
    report(diagnostics, standard_warning("stock-exposure"));
  }
}

void prepare_high_definition(const Entry& entry, unity::Material& material, Diagnostics& diagnostics) {
  if (entry.has("UNLIT")) {
    std::erase_if(material.keywords, [](const std::string& name) {
      return name != "_ALPHATEST_ON" && name != "_SURFACE_TYPE_TRANSPARENT" && name != "_EMISSIVE_COLOR_MAP";
    });
  }
  prepare_high_definition_blending(entry, material);
  report_high_definition_features(material, diagnostics);
  if (!material.numbers.contains("_MetallicRemapMax"))
    material.numbers["_MetallicRemapMax"] = number_or(material, "_Metallic", 0);
  for (const int set : {1, 2, 3}) {
    set_keyword(material, fmt::format("_BASE_ON_UV{}", set),
                number_or(material, "_UVBase", 0) == static_cast<float>(set));
  }
  set_keyword(material, "_DETAIL_ON_UV1", number_or(material, "_UVDetail", 0) == 1);
  set_keyword(material, "_MAPPING_IN_OBJECT_SPACE", number_or(material, "_ObjectSpaceUVMapping", 0) != 0);
  if (number_or(material, "_NormalMapSpace", 0) != 0 && material.keywords.erase("_NORMALMAP") > 0) {
    set_keyword(material, "_NORMALMAP_OBJECT_SPACE", has_texture(material, "_NormalMapOS"));
  }
}

void report_reflections(const unity::Material& material, const std::string& reflections_off, Diagnostics& diagnostics) {
  if (!material.keywords.contains(reflections_off) || material.keywords.contains("_SPECULARHIGHLIGHTS_OFF")) return;
  report(diagnostics,
         {Severity::warning, "stock-feature", "The material turns reflections off, and the port has them."});
}

/// A blended surface's shadow is dithered or absent in Unity, and in Godot it could only be solid.
bool casts_shadow(const Entry& entry, const unity::Material& material) {
  if (entry.family == "legacy") return entry.surface.find("alpha:") == std::string_view::npos;
  if (entry.family == "universal" && !entry.has("PHYSICAL") && !entry.has("SIMPLE")) return false;
  return entry.family != "unlit" && number_or(material, "_DstBlend", 0) == 0;
}

}  // namespace

void prepare(const Entry& entry, unity::Material& material, Diagnostics& diagnostics) {
  if (entry.family == "standard") {
    prepare_standard(entry, material);
    report_reflections(material, "_GLOSSYREFLECTIONS_OFF", diagnostics);
  } else if (entry.family == "universal") {
    prepare_universal(entry, material);
    if (entry.has("PHYSICAL")) report_reflections(material, "_ENVIRONMENTREFLECTIONS_OFF", diagnostics);
  } else if (entry.family == "particles") {
    prepare_particles(entry, material, diagnostics);
  } else if (entry.family == "high_definition") {
    prepare_high_definition(entry, material, diagnostics);
  } else if (entry.family == "sprite") {
    set_keyword(material, "_NORMALMAP", has_texture(material, "_NormalMap"));
  } else if (entry.has("MOBILE") && !entry.has("TREE_CREATOR")) {
    material.vectors["_SpecColor"] = {1, 1, 1, 1};
  }
  if (casts_shadow(entry, material)) return;
  const bool was_enabled = material.disabled_passes.insert("shadowcaster").second;
  if (was_enabled && (entry.family == "standard" || entry.has("PHYSICAL") || entry.has("SIMPLE") ||
                      (entry.family == "high_definition" && !entry.has("UNLIT")))) {
    report(diagnostics, {Severity::warning, "stock-feature", "The blended surface's shadow is left out."});
  }
}

}  // namespace shaderferry::stock

// URP's Lighting.hlsl and BRDF.hlsl. Godot lights what goes through a UniversalFragment function; the terms are for
// shaders that add up their own light.

struct InputData {
    float3 positionWS;
    float4 positionCS;
    float3 normalWS;
    float3 viewDirectionWS;
    float4 shadowCoord;
    float fogCoord;
    float3 vertexLighting;
    float3 bakedGI;
    float2 normalizedScreenSpaceUV;
    float4 shadowMask;
    float3x3 tangentToWorld;
};

struct SurfaceData {
    float3 albedo;
    float3 specular;
    float metallic;
    float smoothness;
    float3 normalTS;
    float3 emission;
    float occlusion;
    float alpha;
    float clearCoatMask;
    float clearCoatSmoothness;
};

float3 AlphaModulate(float3 albedo, float alpha) {
#ifdef _ALPHAMODULATE_ON
    return lerp((float3)1.0, albedo, alpha);
#else
    return albedo;
#endif
}

float3 AlphaPremultiply(float3 albedo, float alpha) {
#ifdef _ALPHAPREMULTIPLY_ON
    return albedo * alpha;
#else
    return albedo;
#endif
}

[inline]
float AlphaDiscard(float alpha, float cutoff, float offset = 0.0) {
#ifdef _ALPHATEST_ON
    clip(alpha - cutoff - offset);
#endif
    return alpha;
}

[inline]
float AlphaClip(float alpha, float cutoff) {
    clip(alpha - cutoff);
    return alpha;
}

bool IsSurfaceTypeOpaque(float surface_type) { return surface_type == 0.0; }
bool IsSurfaceTypeTransparent(float surface_type) { return surface_type == 1.0; }
bool IsAlphaToMaskAvailable() { return false; }
float OutputAlpha(float alpha, bool is_transparent = false) { return is_transparent ? alpha : 1.0; }

float4 UniversalFragmentPBR(InputData input, float3 albedo, float metallic, float3 specular, float smoothness,
                            float occlusion, float3 emission, float alpha) {
#ifdef _SPECULAR_SETUP
    sf_set_albedo_and_specular(albedo, specular);
#else
    sf_set_albedo(albedo);
    sf_set_metallic(metallic);
#endif
    sf_set_smoothness(smoothness);
    sf_set_occlusion(occlusion);
    sf_set_normal_ws(input.normalWS);
    return float4(sf_lit_by_godot(0.0) + emission, alpha);
}

float4 UniversalFragmentPBR(InputData input, SurfaceData surface) {
#if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    sf_set_clear_coat(surface.clearCoatMask, surface.clearCoatSmoothness);
#endif
    return UniversalFragmentPBR(input, surface.albedo, surface.metallic, surface.specular, surface.smoothness,
                                surface.occlusion, surface.emission, surface.alpha);
}

// The GGX roughness whose highlight is as wide as that of URP's exponent.
[approximate("blinn-phong")] void sf_set_blinn_phong_smoothness(float smoothness) {
    sf_set_smoothness(1.0 - pow(1.0 / (exp2(10.0 * smoothness) + 1.0), 0.25));
}

float4 UniversalFragmentBlinnPhong(InputData input, float3 albedo, float4 specular, float smoothness, float3 emission,
                                   float alpha, float3 normal_ts = 0.0) {
    sf_set_albedo(albedo);
#if defined(_SPECGLOSSMAP) || defined(_SPECULAR_COLOR)
    sf_set_blinn_phong_smoothness(smoothness);
#else
    sf_set_no_specular();
#endif
    sf_set_normal_ws(input.normalWS);
    return float4(sf_lit_by_godot(0.0) + emission, alpha);
}

float4 UniversalFragmentBlinnPhong(InputData input, SurfaceData surface) {
    return UniversalFragmentBlinnPhong(input, surface.albedo, float4(surface.specular, 1.0), surface.smoothness,
                                       surface.emission, surface.alpha);
}

#define LightweightFragmentPBR UniversalFragmentPBR
#define LightweightFragmentBlinnPhong UniversalFragmentBlinnPhong

float4 UniversalFragmentBakedLit(InputData input, float3 color, float alpha, float3 normal_ts) {
    return float4(MixFog(color * input.bakedGI, 0.0), alpha);
}

float4 UniversalFragmentBakedLit(InputData input, SurfaceData surface) {
    return UniversalFragmentBakedLit(input, surface.albedo, surface.alpha, surface.normalTS) + float4(surface.emission, 0.0);
}

float4 UniversalFragmentUnlit(InputData input, float3 color, float alpha) { return float4(color, alpha); }
float4 UniversalFragmentUnlit(InputData input, SurfaceData surface) { return float4(surface.albedo + surface.emission, surface.alpha); }

float3 LightingLambert(float3 color, float3 to_light, float3 normal) {
    return color * saturate(dot(normal, to_light));
}

float3 LightingSpecular(float3 color, float3 to_light, float3 normal, float3 view, float4 specular, float exponent) {
    return color * specular.rgb * pow(saturate(dot(normal, SafeNormalize(to_light + view))), exponent);
}

// Every light of Godot's is a pixel light.
float3 VertexLighting(float3 position, float3 normal) { return 0.0; }

float3 CalculateBlinnPhong(Light light, InputData input, SurfaceData surface) {
    float3 color = light.color * light.distanceAttenuation * light.shadowAttenuation;
    float3 lit = LightingLambert(color, light.direction, input.normalWS) * AlphaPremultiply(surface.albedo, surface.alpha);
#if defined(_SPECGLOSSMAP) || defined(_SPECULAR_COLOR)
    lit += LightingSpecular(color, light.direction, input.normalWS, input.viewDirectionWS, float4(surface.specular, 1.0),
                            exp2(10.0 * surface.smoothness + 1.0));
#endif
    return lit;
}

struct LightingData {
    float3 giColor;
    float3 mainLightColor;
    float3 additionalLightsColor;
    float3 vertexLightingColor;
    float3 emissionColor;
};

LightingData CreateLightingData(InputData input, SurfaceData surface) {
    LightingData lighting = (LightingData)0;
    lighting.giColor = input.bakedGI;
    lighting.emissionColor = surface.emission;
    return lighting;
}

float3 CalculateLightingColor(LightingData lighting, float3 albedo) {
    return (lighting.giColor + lighting.mainLightColor + lighting.additionalLightsColor + lighting.vertexLightingColor) *
               albedo + lighting.emissionColor;
}

float4 CalculateFinalColor(LightingData lighting, float alpha) {
    return float4(CalculateLightingColor(lighting, 1.0), alpha);
}

float4 CalculateFinalColor(LightingData lighting, float3 albedo, float alpha, float fog) {
    return float4(MixFog(CalculateLightingColor(lighting, albedo), fog), alpha);
}

static const float4 kDielectricSpec = float4(0.04, 0.04, 0.04, 0.96);
static const float4 kDieletricSpec = kDielectricSpec;  // as URP spelled it up to version 9

struct BRDFData {
    float3 albedo;
    float3 diffuse;
    float3 specular;
    float reflectivity;
    float perceptualRoughness;
    float roughness;
    float roughness2;
    float grazingTerm;
    float normalizationTerm;
    float roughness2MinusOne;
};

float ReflectivitySpecular(float3 specular) { return sf_largest_channel(specular); }
float OneMinusReflectivityMetallic(float metallic) { return kDielectricSpec.a * (1.0 - metallic); }

void InitializeBRDFDataDirect(float3 albedo, float3 diffuse, float3 specular, float reflectivity,
                              float one_minus_reflectivity, float smoothness, float alpha, out BRDFData brdf) {
    brdf.albedo = albedo;
    brdf.diffuse = AlphaPremultiply(diffuse, alpha);
    brdf.specular = specular;
    brdf.reflectivity = reflectivity;
    brdf.grazingTerm = saturate(smoothness + reflectivity);
    brdf.perceptualRoughness = 1.0 - smoothness;
    brdf.roughness = max(Sq(brdf.perceptualRoughness), HALF_MIN_SQRT);
    brdf.roughness2 = Sq(brdf.roughness);
    brdf.roughness2MinusOne = brdf.roughness2 - 1.0;
    brdf.normalizationTerm = 4.0 * brdf.roughness + 2.0;
}

void InitializeBRDFData(float3 albedo, float metallic, float3 specular, float smoothness, float alpha, out BRDFData brdf) {
#ifdef _SPECULAR_SETUP
    float scattered = 1.0 - sf_largest_channel(specular);
    float3 reflected = specular;
#else
    float scattered = OneMinusReflectivityMetallic(metallic);
    float3 reflected = lerp(kDielectricSpec.rgb, albedo, metallic);
#endif
    InitializeBRDFDataDirect(albedo, albedo * scattered, reflected, 1.0 - scattered, scattered, smoothness, alpha, brdf);
}

void InitializeBRDFData(SurfaceData surface, out BRDFData brdf) {
    InitializeBRDFData(surface.albedo, surface.metallic, surface.specular, surface.smoothness, surface.alpha, brdf);
}

BRDFData CreateClearCoatBRDFData(SurfaceData surface, BRDFData base) { return (BRDFData)0; }

// URP's highlight: GGX, with masking and Fresnel folded into one term.
float sf_universal_highlight(float roughness, float3 normal, float3 to_light, float3 view) {
    float3 halfway = SafeNormalize(to_light + view);
    float spread = Sq(saturate(dot(normal, halfway))) * (roughness * roughness - 1.0) + 1.00001;
    float masking = max(Sq(saturate(dot(to_light, halfway))), 0.1) * (4.0 * roughness + 2.0);
    return roughness * roughness / (spread * spread * masking);
}

float DirectBRDFSpecular(BRDFData brdf, float3 normal, float3 to_light, float3 view) {
    return sf_universal_highlight(brdf.roughness, normal, to_light, view);
}

float3 DirectBRDF(BRDFData brdf, float3 normal, float3 to_light, float3 view, bool has_no_highlight = false) {
#ifdef _SPECULARHIGHLIGHTS_OFF
    return brdf.diffuse;
#else
    return brdf.diffuse + brdf.specular * (has_no_highlight ? 0.0 : DirectBRDFSpecular(brdf, normal, to_light, view));
#endif
}

#define DirectBDRF DirectBRDF

float3 LightingPhysicallyBased(BRDFData brdf, float3 color, float3 to_light, float attenuation, float3 normal, float3 view,
                               bool has_no_highlight = false) {
    return DirectBRDF(brdf, normal, to_light, view, has_no_highlight) * LightingLambert(color * attenuation, to_light, normal);
}

float3 LightingPhysicallyBased(BRDFData brdf, Light light, float3 normal, float3 view, bool has_no_highlight = false) {
    return LightingPhysicallyBased(brdf, light.color, light.direction, light.distanceAttenuation * light.shadowAttenuation,
                                   normal, view, has_no_highlight);
}

// Only shaders with the clear coat keywords get a coat.
[approximate("clear-coat-terms")] [inline]
void sf_leave_out_coat() {}

float3 LightingPhysicallyBased(BRDFData brdf, BRDFData coat, Light light, float3 normal, float3 view, float coat_mask,
                               bool has_no_highlight) {
#if defined(_CLEARCOAT) || defined(_CLEARCOATMAP)
    sf_leave_out_coat();
#endif
    return LightingPhysicallyBased(brdf, light, normal, view, has_no_highlight);
}

float3 EnvironmentBRDFSpecular(BRDFData brdf, float fresnel) {
    return lerp(brdf.specular, (float3)brdf.grazingTerm, fresnel) / (brdf.roughness2 + 1.0);
}

float3 EnvironmentBRDF(BRDFData brdf, float3 ambient, float3 reflection, float fresnel) {
    return ambient * brdf.diffuse + reflection * EnvironmentBRDFSpecular(brdf, fresnel);
}

float3 GlobalIllumination(BRDFData brdf, float3 ambient, float occlusion, float3 normal, float3 view) {
    float3 reflection = sf_reflection(reflect(-view, normal), brdf.perceptualRoughness);
    return EnvironmentBRDF(brdf, ambient, reflection, Pow4(1.0 - saturate(dot(normal, view)))) * occlusion;
}

float3 GlobalIllumination(BRDFData brdf, float3 ambient, float occlusion, float3 position, float3 normal, float3 view) {
    return GlobalIllumination(brdf, ambient, occlusion, normal, view);
}

float3 GlobalIllumination(BRDFData brdf, BRDFData coat, float coat_mask, float3 ambient, float occlusion, float3 normal,
                          float3 view) {
    return GlobalIllumination(brdf, ambient, occlusion, normal, view);
}

float3 GlobalIllumination(BRDFData brdf, BRDFData coat, float coat_mask, float3 ambient, float occlusion, float3 position,
                          float3 normal, float3 view, float2 uv = 0.0) {
    return GlobalIllumination(brdf, ambient, occlusion, normal, view);
}

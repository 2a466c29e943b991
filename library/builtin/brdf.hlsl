// UnityStandardBRDF.cginc and UnityStandardUtils.cginc: the terms of the Standard shader's lighting.

#define UNITY_BRDF_PBS BRDF1_Unity_PBS
#define UNITY_BRDF_GGX 1
#define UNITY_CONSERVE_ENERGY 1
#define UNITY_CONSERVE_ENERGY_MONOCHROME 1
#define UNITY_BRDF_GI(diffuse, specular, one_minus_reflectivity, smoothness, normal, view, occlusion, gi) ((float3)0.0)

float SmoothnessToPerceptualRoughness(float smoothness) {
    return 1.0 - smoothness;
}

float SmoothnessToRoughness(float smoothness) {
    return PerceptualRoughnessToRoughness(1.0 - smoothness);
}

[noinline]
floatN Pow5(floatN x) {
    return x * x * x * x * x;
}

float DotClamped(float3 a, float3 b) {
    return saturate(dot(a, b));
}

float LambertTerm(float3 normal, float3 to_light) {
    return saturate(dot(normal, to_light));
}

float BlinnTerm(float3 normal, float3 halfway) {
    return saturate(dot(normal, halfway));
}

float3 Unity_SafeNormalize(float3 direction) {
    return direction * rsqrt(max(dot(direction, direction), 0.001));
}

float3 FresnelLerp(float3 facing, float3 grazing, float cosine) {
    return lerp(facing, grazing, Pow5(1.0 - cosine));
}

float3 FresnelLerpFast(float3 facing, float3 grazing, float cosine) {
    return lerp(facing, grazing, Pow4(1.0 - cosine));
}

float3 FresnelTerm(float3 facing, float cosine) {
    return FresnelLerp(facing, 1.0, cosine);
}

// Burley's diffuse term, which brightens rough surfaces at grazing angles.
float DisneyDiffuse(float n_dot_v, float n_dot_l, float l_dot_h, float perceptual_roughness) {
    float gain = 2.0 * l_dot_h * l_dot_h * perceptual_roughness - 0.5;
    return (1.0 + gain * Pow5(1.0 - n_dot_l)) * (1.0 + gain * Pow5(1.0 - n_dot_v));
}

float SmithVisibilityTerm(float n_dot_l, float n_dot_v, float k) {
    return 1.0 / (lerp(n_dot_l, 1.0, k) * lerp(n_dot_v, 1.0, k) + 1e-5);
}

float SmithBeckmannVisibilityTerm(float n_dot_l, float n_dot_v, float roughness) {
    return 0.25 * SmithVisibilityTerm(n_dot_l, n_dot_v, roughness * 0.79788456);
}

float SmithJointGGXVisibilityTerm(float n_dot_l, float n_dot_v, float roughness) {
    return 0.5 / (lerp(2.0 * n_dot_l * n_dot_v, n_dot_l + n_dot_v, roughness) + 1e-5);
}

float GGXTerm(float n_dot_h, float roughness) {
    return sf_ggx_distribution(n_dot_h, roughness);
}

float PerceptualRoughnessToSpecPower(float perceptual_roughness) {
    return max(2.0 / max(Pow4(perceptual_roughness), 1e-4) - 2.0, 1e-4);
}

// Its name before Unity 5.5.
float RoughnessToSpecPower(float roughness) { return PerceptualRoughnessToSpecPower(roughness); }

float NDFBlinnPhongNormalizedTerm(float n_dot_h, float exponent) {
    return pow(n_dot_h, exponent) * (exponent + 2.0) / UNITY_TWO_PI;
}

float SpecularStrength(float3 specular) {
    return sf_largest_channel(specular);
}

float OneMinusReflectivityFromMetallic(float metallic) {
    return unity_ColorSpaceDielectricSpec.a * (1.0 - metallic);
}

[inline]
float3 EnergyConservationBetweenDiffuseAndSpecular(float3 albedo, float3 specular, out float one_minus_reflectivity) {
    one_minus_reflectivity = 1.0 - sf_largest_channel(specular);
    return albedo * one_minus_reflectivity;
}

[inline]
float3 DiffuseAndSpecularFromMetallic(float3 albedo, float metallic, out float3 specular, out float one_minus_reflectivity) {
    specular = lerp(unity_ColorSpaceDielectricSpec.rgb, albedo, metallic);
    one_minus_reflectivity = OneMinusReflectivityFromMetallic(metallic);
    return albedo * one_minus_reflectivity;
}

// Glass keeps its reflections, so only the diffuse colour fades.
[inline]
float3 PreMultiplyAlpha(float3 diffuse, float alpha, float one_minus_reflectivity, out float coverage) {
#ifdef _ALPHAPREMULTIPLY_ON
    coverage = lerp(1.0, alpha, one_minus_reflectivity);
    return diffuse * alpha;
#else
    coverage = alpha;
    return diffuse;
#endif
}

// The share of one light that a Standard surface sends to the camera.
float3 sf_standard_direct(float3 diffuse, float3 specular, float smoothness, float3 normal, float3 view, float3 to_light) {
    float roughness = max(SmoothnessToRoughness(smoothness), 0.002);
    float3 halfway = Unity_SafeNormalize(to_light + view);
    float n_dot_v = abs(dot(normal, view));
    float n_dot_l = saturate(dot(normal, to_light));
    float l_dot_h = saturate(dot(to_light, halfway));
    float highlight = SmithJointGGXVisibilityTerm(n_dot_l, n_dot_v, roughness) * UNITY_PI *
                      GGXTerm(saturate(dot(normal, halfway)), roughness);
#ifdef UNITY_COLORSPACE_GAMMA
    highlight = sqrt(max(highlight, 1e-4));
#endif
#ifdef _SPECULARHIGHLIGHTS_OFF
    highlight = 0.0;
#endif
    float3 reflected = sf_largest_channel(specular) > 0.0 ? highlight * FresnelTerm(specular, l_dot_h) : (float3)0.0;
    return (diffuse * DisneyDiffuse(n_dot_v, n_dot_l, l_dot_h, 1.0 - smoothness) + reflected) * n_dot_l;
}

// The share of its surroundings that a Standard surface reflects.
float3 sf_standard_reflectance(float3 specular, float one_minus_reflectivity, float smoothness, float n_dot_v) {
    float roughness = max(SmoothnessToRoughness(smoothness), 0.002);
#ifdef UNITY_COLORSPACE_GAMMA
    float kept = 1.0 - 0.28 * roughness * (1.0 - smoothness);
#else
    float kept = 1.0 / (roughness * roughness + 1.0);
#endif
    return kept * FresnelLerp(specular, saturate(smoothness + 1.0 - one_minus_reflectivity), n_dot_v);
}

float4 BRDF1_Unity_PBS(float3 diffuse, float3 specular, float one_minus_reflectivity, float smoothness, float3 normal,
                       float3 view, UnityLight light, UnityIndirect indirect) {
    float3 direct = light.color * sf_standard_direct(diffuse, specular, smoothness, normal, view, light.dir);
    float3 reflectance = sf_standard_reflectance(specular, one_minus_reflectivity, smoothness, abs(dot(normal, view)));
    return float4(direct + indirect.diffuse * diffuse + indirect.specular * reflectance, 1.0);
}

[approximate("cheaper-brdf")]
float4 BRDF2_Unity_PBS(float3 diffuse, float3 specular, float one_minus_reflectivity, float smoothness, float3 normal,
                       float3 view, UnityLight light, UnityIndirect indirect) {
    return BRDF1_Unity_PBS(diffuse, specular, one_minus_reflectivity, smoothness, normal, view, light, indirect);
}

#define BRDF3_Unity_PBS BRDF2_Unity_PBS

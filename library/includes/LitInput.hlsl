// The material of URP's Lit shader.
#include "UnlitInput.hlsl"

float4 _SpecColor;
float4 _EmissionColor;
float _Smoothness;
float _Metallic;
float _BumpScale;
float _Parallax;
float _OcclusionStrength;
float _ClearCoatMask;
float _ClearCoatSmoothness;
float4 _DetailAlbedoMap_ST;
float _DetailAlbedoMapScale;
float _DetailNormalMapScale;
Texture2D _MetallicGlossMap;
Texture2D _SpecGlossMap;
Texture2D _OcclusionMap;
Texture2D _ParallaxMap;
Texture2D _ClearCoatMap;
Texture2D _DetailMask;
Texture2D _DetailAlbedoMap;
Texture2D _DetailNormalMap;
SamplerState sampler_MetallicGlossMap;
SamplerState sampler_SpecGlossMap;
SamplerState sampler_OcclusionMap;
SamplerState sampler_ParallaxMap;
SamplerState sampler_ClearCoatMap;
SamplerState sampler_DetailMask;
SamplerState sampler_DetailAlbedoMap;
SamplerState sampler_DetailNormalMap;

// Metallic or the specular colour in RGB, and smoothness in alpha.
float4 SampleMetallicSpecGloss(float2 uv, float albedo_alpha) {
#if defined(_METALLICSPECGLOSSMAP) && defined(_SPECULAR_SETUP)
    float4 gloss = tex2D(_SpecGlossMap, uv);
#elif defined(_METALLICSPECGLOSSMAP)
    float4 gloss = tex2D(_MetallicGlossMap, uv);
#elif defined(_SPECULAR_SETUP)
    float4 gloss = float4(_SpecColor.rgb, 1.0);
#else
    float4 gloss = float4((float3)_Metallic, 1.0);
#endif
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    gloss.a = albedo_alpha;
#endif
    return float4(gloss.rgb, gloss.a * _Smoothness);
}

float SampleOcclusion(float2 uv) {
#ifdef _OCCLUSIONMAP
    return lerp(1.0, tex2D(_OcclusionMap, uv).g, _OcclusionStrength);
#else
    return 1.0;
#endif
}

// The coat's mask and smoothness.
float2 SampleClearCoat(float2 uv) {
#if defined(_CLEARCOATMAP)
    return float2(_ClearCoatMask, _ClearCoatSmoothness) * tex2D(_ClearCoatMap, uv).rg;
#elif defined(_CLEARCOAT)
    return float2(_ClearCoatMask, _ClearCoatSmoothness);
#else
    return float2(0.0, 1.0);
#endif
}

void ApplyPerPixelDisplacement(float3 view_ts, inout float2 uv) {
#ifdef _PARALLAXMAP
    uv += ParallaxMapping(_ParallaxMap, sampler_ParallaxMap, view_ts, _Parallax, uv);
#endif
}

void InitializeStandardLitSurfaceData(float2 uv, out SurfaceData surface) {
    float4 base = tex2D(_BaseMap, uv);
    float4 gloss = SampleMetallicSpecGloss(uv, base.a);
    float2 coat = SampleClearCoat(uv);
    surface.alpha = Alpha(base.a, _BaseColor, _Cutoff);
    surface.albedo = AlphaModulate(base.rgb * _BaseColor.rgb, surface.alpha);
#ifdef _SPECULAR_SETUP
    surface.metallic = 1.0;
    surface.specular = gloss.rgb;
#else
    surface.metallic = gloss.r;
    surface.specular = 0.0;
#endif
    surface.smoothness = gloss.a;
    surface.normalTS = SampleNormal(uv, _BumpMap, sampler_BumpMap, _BumpScale);
    surface.occlusion = SampleOcclusion(uv);
    surface.emission = SampleEmission(uv, _EmissionColor.rgb, _EmissionMap, sampler_EmissionMap);
    surface.clearCoatMask = coat.x;
    surface.clearCoatSmoothness = coat.y;
#if defined(_DETAIL_MULX2) || defined(_DETAIL_SCALED)
    float mask = tex2D(_DetailMask, uv).a;
    float2 detail_uv = TRANSFORM_TEX(uv, _DetailAlbedoMap);
    float3 detail = (2.0 * tex2D(_DetailAlbedoMap, detail_uv).rgb - 1.0) * _DetailAlbedoMapScale + 1.0;
    float3 detail_normal = normalize(UnpackNormalScale(tex2D(_DetailNormalMap, detail_uv), _DetailNormalMapScale));
    surface.albedo *= LerpWhiteTo(detail, mask);
    surface.normalTS = lerp(surface.normalTS, BlendNormalRNM(surface.normalTS, detail_normal), mask);
#endif
}

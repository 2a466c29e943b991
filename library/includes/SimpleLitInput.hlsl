// The material of URP's Simple Lit shader.
#include "UnlitInput.hlsl"

float4 _SpecColor;
float4 _EmissionColor;
Texture2D _SpecGlossMap;
SamplerState sampler_SpecGlossMap;

float4 SampleSpecularSmoothness(float2 uv, float alpha, float4 color, Texture2D map, SamplerState state) {
#if defined(_SPECGLOSSMAP)
    float4 gloss = map.Sample(state, uv) * color;
#elif defined(_SPECULAR_COLOR)
    float4 gloss = color;
#else
    float4 gloss = float4(0.0, 0.0, 0.0, 1.0);
#endif
#ifdef _GLOSSINESS_FROM_BASE_ALPHA
    gloss.a = alpha;
#endif
    return gloss;
}

void InitializeSimpleLitSurfaceData(float2 uv, out SurfaceData surface) {
    float4 base = tex2D(_BaseMap, uv) * _BaseColor;
    float4 gloss = SampleSpecularSmoothness(uv, base.a, _SpecColor, _SpecGlossMap, sampler_SpecGlossMap);
    surface = (SurfaceData)0;
    surface.alpha = AlphaDiscard(base.a, _Cutoff);
    surface.albedo = AlphaModulate(base.rgb, base.a);
    surface.specular = gloss.rgb;
    surface.smoothness = gloss.a;
    surface.normalTS = SampleNormal(uv, _BumpMap, sampler_BumpMap);
    surface.occlusion = 1.0;
    surface.emission = SampleEmission(uv, _EmissionColor.rgb, _EmissionMap, sampler_EmissionMap);
}

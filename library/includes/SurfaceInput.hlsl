// The textures that URP's stock shaders share.
Texture2D _BaseMap;
Texture2D _BumpMap;
Texture2D _EmissionMap;
SamplerState sampler_BaseMap;
SamplerState sampler_BumpMap;
SamplerState sampler_EmissionMap;

float4 SampleAlbedoAlpha(float2 uv, Texture2D map, SamplerState state) {
    return map.Sample(state, uv);
}

float Alpha(float texture_alpha, float4 color, float cutoff) {
#if defined(_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A) || defined(_GLOSSINESS_FROM_BASE_ALPHA)
    return AlphaDiscard(color.a, cutoff);
#else
    return AlphaDiscard(texture_alpha * color.a, cutoff);
#endif
}

float3 SampleNormal(float2 uv, Texture2D map, SamplerState state, float scale = 1.0) {
#ifdef _NORMALMAP
    return UnpackNormalScale(map.Sample(state, uv), scale);
#else
    return float3(0.0, 0.0, 1.0);
#endif
}

float3 SampleEmission(float2 uv, float3 color, Texture2D map, SamplerState state) {
#ifdef _EMISSION
    return map.Sample(state, uv).rgb * color;
#else
    return 0.0;
#endif
}

// What HDRP's unlit shaders are built from.

#define SF_HDRP

struct FragInputs {
    float4 positionSS;
    float3 positionRWS;
    float4 texCoord0;
    float4 texCoord1;
    float4 texCoord2;
    float4 texCoord3;
    float4 color;
    float3x3 tangentToWorld;
    bool isFrontFace;
};

struct BuiltinData {
    float opacity;
    float alphaClipTreshold;
    float3 emissiveColor;
    float2 distortion;
    float distortionBlur;
    float depthOffset;
};

[inline] void DoAlphaTest(float alpha, float cutoff) { clip(alpha - cutoff); }

// HDRP blends with a source factor of One, so the shader multiplies by alpha.
float4 ApplyBlendMode(float3 color, float opacity) {
#if defined(_SURFACE_TYPE_TRANSPARENT) && !defined(_BLENDMODE_PRE_MULTIPLY)
    return float4(color * opacity, opacity);
#else
    return float4(color, opacity);
#endif
}

[inline]
float4 EvaluateAtmosphericScattering(PositionInputs position, float3 view, float4 color) {
#ifdef _ENABLE_FOG_ON_TRANSPARENT
    sf_use_fog();
#endif
    return color;
}

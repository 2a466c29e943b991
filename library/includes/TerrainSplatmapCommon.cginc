// Four terrain layers, weighed by a control texture.
#include "UnityCG.cginc"

#ifndef TERRAIN_SURFACE_OUTPUT
#define TERRAIN_SURFACE_OUTPUT SurfaceOutput
#endif

struct Input {
    float4 tc;
};

sampler2D _Control, _Splat0, _Splat1, _Splat2, _Splat3, _Normal0, _Normal1, _Normal2, _Normal3;
float4 _Control_TexelSize, _Splat0_ST, _Splat1_ST, _Splat2_ST, _Splat3_ST;
float _NormalScale0, _NormalScale1, _NormalScale2, _NormalScale3;

// A terrain has no tangents of its own.
void SplatmapVert(inout appdata_full v, out Input data) {
    v.tangent = float4(cross(v.normal, float3(0.0, 0.0, 1.0)), -1.0);
    data.tc = float4(v.texcoord.xy, 0.0, 0.0);
}

void SplatmapMix(Input input, float4 alphas, out float4 shares, out float weight, out float4 color, inout float3 normal) {
    // The control texture's outer texel centres lie on the terrain's edges.
    shares = tex2D(_Control, lerp(0.5 * _Control_TexelSize.xy, 1.0 - 0.5 * _Control_TexelSize.xy, input.tc.xy));
    weight = dot(shares, 1.0);
    shares /= weight + 0.001;
    color = 0.0;
#if defined(_NORMALMAP) || defined(_TERRAIN_NORMAL_MAP)
    normal = float3(0.0, 0.0, 1e-5);
#define SF_ADD_LAYER_NORMAL(i) normal += shares[i] * UnpackScaleNormal(tex2D(_Normal##i, uv##i), _NormalScale##i);
#else
#define SF_ADD_LAYER_NORMAL(i)
#endif
#define SF_ADD_LAYER(i) \
    float2 uv##i = TRANSFORM_TEX(input.tc, _Splat##i); \
    color += shares[i] * tex2D(_Splat##i, uv##i) * float4(1.0, 1.0, 1.0, alphas[i]); \
    SF_ADD_LAYER_NORMAL(i)
    SF_ADD_LAYER(0)
    SF_ADD_LAYER(1)
    SF_ADD_LAYER(2)
    SF_ADD_LAYER(3)
}

void SplatmapMix(Input input, out float4 shares, out float weight, out float4 color, inout float3 normal) {
    SplatmapMix(input, 1.0, shares, weight, color, normal);
}

void SplatmapFinalColor(Input input, TERRAIN_SURFACE_OUTPUT surface, inout float4 color) {
    color *= surface.Alpha;
    sf_use_fog();
}

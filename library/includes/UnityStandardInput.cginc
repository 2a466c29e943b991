// The material of the Standard shader.
#include "UnityCG.cginc"

float4 _Color;
float4 _EmissionColor;
float4 _MainTex_ST;
float4 _DetailAlbedoMap_ST;
float _Cutoff;
float _Metallic;
float _Glossiness;
float _GlossMapScale;
float _BumpScale;
float _DetailNormalMapScale;
float _OcclusionStrength;
float _Parallax;
float _UVSec;
sampler2D _MainTex;
sampler2D _MetallicGlossMap;
sampler2D _SpecGlossMap;
sampler2D _BumpMap;
sampler2D _OcclusionMap;
sampler2D _ParallaxMap;
sampler2D _EmissionMap;
sampler2D _DetailMask;
sampler2D _DetailAlbedoMap;
sampler2D _DetailNormalMap;

struct VertexInput {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 tangent : TANGENT;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
};

// The main UV, then that of the detail maps.
float4 TexCoords(VertexInput v) {
    return float4(TRANSFORM_TEX(v.uv0, _MainTex), TRANSFORM_TEX(_UVSec == 0.0 ? v.uv0 : v.uv1, _DetailAlbedoMap));
}

#define DetailMask(uv) tex2D(_DetailMask, uv).a

float3 Albedo(float4 uv) {
    float3 albedo = _Color.rgb * tex2D(_MainTex, uv.xy).rgb;
#ifdef _DETAIL_MULX2
    albedo *= LerpWhiteTo(tex2D(_DetailAlbedoMap, uv.zw).rgb * unity_ColorSpaceDouble.rgb, DetailMask(uv.xy));
#endif
    return albedo;
}

float Alpha(float2 uv) {
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return _Color.a;
#else
    return _Color.a * tex2D(_MainTex, uv).a;
#endif
}

float Occlusion(float2 uv) {
    return lerp(1.0, tex2D(_OcclusionMap, uv).g, _OcclusionStrength);
}

// Smoothness is in alpha, unless the albedo's alpha holds it.
float4 sf_with_smoothness(float4 gloss, float2 uv) {
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return float4(gloss.rgb, tex2D(_MainTex, uv).a * _GlossMapScale);
#else
    return gloss;
#endif
}

float4 SpecularGloss(float2 uv) {
#ifdef _SPECGLOSSMAP
    return sf_with_smoothness(tex2D(_SpecGlossMap, uv) * float4(1.0, 1.0, 1.0, _GlossMapScale), uv);
#else
    return sf_with_smoothness(float4(_SpecColor.rgb, _Glossiness), uv);
#endif
}

float2 MetallicGloss(float2 uv) {
#ifdef _METALLICGLOSSMAP
    return sf_with_smoothness(tex2D(_MetallicGlossMap, uv) * float4(1.0, 1.0, 1.0, _GlossMapScale), uv).ra;
#else
    return sf_with_smoothness(float4(_Metallic, 0.0, 0.0, _Glossiness), uv).ra;
#endif
}

// For the roughness setup, where _Glossiness and _SpecGlossMap hold roughness.
float2 MetallicRough(float2 uv) {
    float2 values = float2(_Metallic, _Glossiness);
#ifdef _METALLICGLOSSMAP
    values.x = tex2D(_MetallicGlossMap, uv).r;
#endif
#ifdef _SPECGLOSSMAP
    values.y = tex2D(_SpecGlossMap, uv).r;
#endif
    return float2(values.x, 1.0 - values.y);
}

float3 Emission(float2 uv) {
#ifdef _EMISSION
    return tex2D(_EmissionMap, uv).rgb * _EmissionColor.rgb;
#else
    return 0.0;
#endif
}

float3 NormalInTangentSpace(float4 uv) {
    float3 normal = UnpackScaleNormal(tex2D(_BumpMap, uv.xy), _BumpScale);
#ifdef _DETAIL_MULX2
    float3 detail = UnpackScaleNormal(tex2D(_DetailNormalMap, uv.zw), _DetailNormalMapScale);
    normal = lerp(normal, BlendNormals(normal, detail), DetailMask(uv.xy));
#endif
    return normal;
}

float4 Parallax(float4 uv, float3 view_ts) {
#ifdef _PARALLAXMAP
    uv += ParallaxOffset1Step(tex2D(_ParallaxMap, uv.xy).g, _Parallax, view_ts).xyxy;
#endif
    return uv;
}

// The Standard shader's forward programs, for copies of it that change only properties or state.
#include "UnityStandardInput.cginc"

struct VertexOutputForwardBase {
    float4 pos : SV_POSITION;
    float4 tex : TEXCOORD0;
};

VertexOutputForwardBase vertForwardBase(VertexInput v) {
    VertexOutputForwardBase o;
    o.pos = UnityObjectToClipPos(v.vertex.xyz);
    o.tex = TexCoords(v);
    return o;
}

#define SF_WORKFLOW_MetallicSetup 0
#define SF_WORKFLOW_RoughnessSetup 1
#define SF_WORKFLOW_SpecularSetup 2
#define SF_WORKFLOW_OF_NAME(setup) SF_WORKFLOW_##setup
#define SF_WORKFLOW_OF(setup) SF_WORKFLOW_OF_NAME(setup)
#ifndef UNITY_SETUP_BRDF_INPUT
#define UNITY_SETUP_BRDF_INPUT SpecularSetup
#endif

float4 fragForwardBase(VertexOutputForwardBase i) : SV_Target {
    float4 uv = Parallax(i.tex, sf_world_to_tangent(sf_view_direction_ws));
    float alpha = Alpha(uv.xy);
#ifdef _ALPHATEST_ON
    clip(alpha - _Cutoff);
#endif
    float3 albedo = Albedo(uv);
#ifdef _ALPHAPREMULTIPLY_ON
    albedo *= alpha;
#endif
#ifdef _NORMALMAP
    sf_set_normal_ts(NormalInTangentSpace(uv));
#endif
#if SF_WORKFLOW_OF(UNITY_SETUP_BRDF_INPUT) == SF_WORKFLOW_SpecularSetup
    float4 gloss = SpecularGloss(uv.xy);
    sf_light_standard_specular(albedo, gloss.rgb, gloss.a, Occlusion(uv.xy));
#else
    float2 gloss = SF_WORKFLOW_OF(UNITY_SETUP_BRDF_INPUT) == SF_WORKFLOW_RoughnessSetup ? MetallicRough(uv.xy) : MetallicGloss(uv.xy);
    sf_light_standard(albedo, gloss.x, gloss.y, Occlusion(uv.xy));
#endif
    sf_use_fog();
    return float4(Emission(uv.xy), alpha);
}

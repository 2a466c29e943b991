// The forward program of URP's Unlit shader.
#include "LitForwardPass.hlsl"

Varyings UnlitPassVertex(Attributes input) { return LitPassVertex(input); }

float4 UnlitPassFragment(Varyings input) : SV_Target {
    float4 color = tex2D(_BaseMap, input.uv) * _BaseColor;
    AlphaDiscard(color.a, _Cutoff);
    sf_use_fog();
    return float4(AlphaModulate(color.rgb, color.a), color.a);
}

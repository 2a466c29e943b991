// The forward program of URP's Simple Lit shader.
#include "LitForwardPass.hlsl"

Varyings LitPassVertexSimple(Attributes input) { return LitPassVertex(input); }

float4 LitPassFragmentSimple(Varyings input) : SV_Target {
    SurfaceData surface;
    InitializeSimpleLitSurfaceData(input.uv, surface);
    InputData data;
    InitializeInputData(input, surface.normalTS, data);
    sf_use_fog();
    return UniversalFragmentBlinnPhong(data, surface);
}

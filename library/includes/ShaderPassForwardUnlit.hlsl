// The forward program of HDRP's unlit shaders.
#include "VertMesh.hlsl"

VaryingsMeshType Vert(AttributesMesh mesh) { return VertMesh(mesh); }

float4 Frag(VaryingsMeshType mesh) : SV_Target {
    FragInputs input = UnpackVaryingsMeshToFragInputs(mesh);
    PositionInputs position =
        GetPositionInput(input.positionSS.xy, _ScreenSize.zw, input.positionSS.z, input.positionSS.w, input.positionRWS);
    SurfaceData surface;
    BuiltinData built_in;
    GetSurfaceAndBuiltinData(input, sf_view_direction_ws, position, surface, built_in);
    float4 color = ApplyBlendMode(surface.color + built_in.emissiveColor, built_in.opacity);
    return EvaluateAtmosphericScattering(position, sf_view_direction_ws, color);
}

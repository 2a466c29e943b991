// The forward program of HDRP's unlit shaders.

float4 Vert(AttributesMesh mesh) : SV_POSITION {
#ifdef HAVE_MESH_MODIFICATION
    mesh = ApplyMeshModification(mesh, _TimeParameters.xyz);
#endif
    return TransformObjectToHClip(mesh.positionOS);
}

float4 Frag() : SV_Target {
    FragInputs input;
    input.positionSS = sf_pixel_position;
    input.positionRWS = sf_position_ws;
    input.texCoord0 = float4(sf_uv0.xy, 0.0, 0.0);
    input.texCoord1 = float4(sf_uv1.xy, 0.0, 0.0);
    input.texCoord2 = float4(sf_uv2.xy, 0.0, 0.0);
    input.texCoord3 = float4(sf_uv3.xy, 0.0, 0.0);
    input.color = sf_vertex_color;
    input.tangentToWorld = float3x3(sf_tangent_ws, sf_bitangent_ws, sf_normal_ws);
    input.isFrontFace = sf_is_front_face;
    PositionInputs position = GetPositionInput(sf_pixel_position.xy, _ScreenSize.zw, sf_pixel_position.z, sf_pixel_position.w, sf_position_ws);
    SurfaceData surface;
    BuiltinData built_in;
    GetSurfaceAndBuiltinData(input, sf_view_direction_ws, position, surface, built_in);
    return float4(surface.color + built_in.emissiveColor, built_in.opacity);
}

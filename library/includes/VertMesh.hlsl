// HDRP's vertex stage. Godot interpolates the mesh by itself, so only the position is handed on.

struct AttributesMesh {
    float3 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float4 tangentOS : TANGENT;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
    float4 color : COLOR;
};

struct VaryingsMeshType {
    float4 positionCS : SV_POSITION;
};

struct VaryingsType {
    VaryingsMeshType vmesh;
};

typedef VaryingsType PackedVaryingsType;
typedef VaryingsType PackedVaryingsToPS;

VaryingsMeshType VertMesh(AttributesMesh mesh) {
#ifdef HAVE_MESH_MODIFICATION
    mesh = ApplyMeshModification(mesh, _TimeParameters.xyz);
#endif
    VaryingsMeshType output;
    output.positionCS = TransformObjectToHClip(mesh.positionOS);
    return output;
}

VaryingsType PackVaryingsType(VaryingsType varyings) { return varyings; }

FragInputs UnpackVaryingsMeshToFragInputs(VaryingsMeshType mesh) {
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
    return input;
}

FragInputs UnpackVaryingsToFragInputs(VaryingsType varyings) { return UnpackVaryingsMeshToFragInputs(varyings.vmesh); }

// Core's SpaceTransforms.hlsl and URP's ShaderVariablesFunctions.hlsl: the moves between spaces.

float4x4 GetObjectToWorldMatrix() { return unity_ObjectToWorld; }
float4x4 GetWorldToObjectMatrix() { return unity_WorldToObject; }
float4x4 GetWorldToViewMatrix() { return UNITY_MATRIX_V; }
float4x4 GetViewToWorldMatrix() { return UNITY_MATRIX_I_V; }
float4x4 GetWorldToHClipMatrix() { return UNITY_MATRIX_VP; }
float4x4 GetViewToHClipMatrix() { return UNITY_MATRIX_P; }
float GetOddNegativeScale() { return unity_WorldTransformParams.w; }
float4 GetScaledScreenParams() { return _ScaledScreenParams; }

// World space is never relative to the camera here.
float3 GetAbsolutePositionWS(float3 position) { return position; }
float3 GetCameraRelativePositionWS(float3 position) { return position; }

float3 TransformObjectToWorld(float3 position) { return mul(unity_ObjectToWorld, float4(position, 1.0)).xyz; }
float3 TransformWorldToObject(float3 position) { return mul(unity_WorldToObject, float4(position, 1.0)).xyz; }
float3 TransformWorldToView(float3 position) { return mul(UNITY_MATRIX_V, float4(position, 1.0)).xyz; }
float3 TransformViewToWorld(float3 position) { return mul(UNITY_MATRIX_I_V, float4(position, 1.0)).xyz; }
float4 TransformWorldToHClip(float3 position) { return mul(UNITY_MATRIX_VP, float4(position, 1.0)); }
float4 TransformWViewToHClip(float3 position) { return mul(UNITY_MATRIX_P, float4(position, 1.0)); }
float4 TransformObjectToHClip(float3 position) { return mul(UNITY_MATRIX_VP, mul(unity_ObjectToWorld, float4(position, 1.0))); }

float3 sf_unit_if(bool is_unit, float3 direction) { return is_unit ? normalize(direction) : direction; }

float3 TransformObjectToWorldDir(float3 direction, bool is_unit = true) {
    return sf_unit_if(is_unit, mul((float3x3)unity_ObjectToWorld, direction));
}

float3 TransformWorldToObjectDir(float3 direction, bool is_unit = true) {
    return sf_unit_if(is_unit, mul((float3x3)unity_WorldToObject, direction));
}

float3 TransformWorldToViewDir(float3 direction, bool is_unit = false) {
    return sf_unit_if(is_unit, mul((float3x3)UNITY_MATRIX_V, direction));
}

float3 TransformViewToWorldDir(float3 direction, bool is_unit = false) {
    return sf_unit_if(is_unit, mul((float3x3)UNITY_MATRIX_I_V, direction));
}

float3 TransformWorldToViewNormal(float3 normal, bool is_unit = false) { return TransformWorldToViewDir(normal, is_unit); }
float3 TransformViewToWorldNormal(float3 normal, bool is_unit = false) { return TransformViewToWorldDir(normal, is_unit); }

float3 TransformWorldToHClipDir(float3 direction, bool is_unit = false) {
    return sf_unit_if(is_unit, mul((float3x3)UNITY_MATRIX_VP, direction));
}

float3 TransformObjectToWorldNormal(float3 normal, bool is_unit = true) {
    return sf_unit_if(is_unit, mul(normal, (float3x3)unity_WorldToObject));
}

float3 TransformWorldToObjectNormal(float3 normal, bool is_unit = true) {
    return sf_unit_if(is_unit, mul(normal, (float3x3)unity_ObjectToWorld));
}

// A frame's rows are the tangent, the bitangent and the normal in world space.
float3x3 CreateTangentToWorld(float3 normal, float3 tangent, float side) {
    return float3x3(tangent, cross(normal, tangent) * side * GetOddNegativeScale(), normal);
}

float3x3 BuildTangentToWorld(float4 tangent, float3 normal) {
    return CreateTangentToWorld(normal, tangent.xyz, tangent.w > 0.0 ? 1.0 : -1.0) / length(normal);
}

// The inverse transpose of a frame, up to its scale.
float3x3 sf_frame_cofactors(float3x3 frame) {
    float3x3 cofactors = float3x3(cross(frame[1], frame[2]), cross(frame[2], frame[0]), cross(frame[0], frame[1]));
    return dot(frame[0], cofactors[0]) < 0.0 ? cofactors * -1.0 : cofactors;
}

float3 TransformTangentToWorld(float3 normal, float3x3 frame, bool is_unit = false) {
    return sf_unit_if(is_unit, mul(normal, frame));
}

float3 TransformWorldToTangent(float3 normal, float3x3 frame, bool is_unit = true) {
    return sf_unit_if(is_unit, mul(sf_frame_cofactors(frame), normal));
}

float3 TransformWorldToTangentDir(float3 direction, float3x3 frame, bool is_unit = false) {
    return sf_unit_if(is_unit, mul(frame, direction));
}

float3 TransformTangentToWorldDir(float3 direction, float3x3 frame, bool is_unit = false) {
    return sf_unit_if(is_unit, mul(direction, sf_frame_cofactors(frame)));
}

float3 TransformTangentToObject(float3 normal, float3x3 frame) {
    return TransformWorldToObjectNormal(mul(normal, frame));
}

float3 TransformObjectToTangent(float3 normal, float3x3 frame) {
    return TransformWorldToTangent(TransformObjectToWorldNormal(normal, false), frame);
}

float3 NormalizeNormalPerVertex(float3 normal) { return normalize(normal); }
float3 NormalizeNormalPerPixel(float3 normal) { return normalize(normal); }

bool IsPerspectiveProjection() { return !sf_is_orthographic; }
float3 GetCameraPositionWS() { return _WorldSpaceCameraPos; }
float3 GetCurrentViewPosition() { return _WorldSpaceCameraPos; }
float3 GetViewForwardDir() { return -UNITY_MATRIX_V[2].xyz; }

float3 GetWorldSpaceViewDir(float3 position) {
    return sf_is_orthographic ? UNITY_MATRIX_V[2].xyz : _WorldSpaceCameraPos - position;
}

float3 GetWorldSpaceNormalizeViewDir(float3 position) {
    return normalize(GetWorldSpaceViewDir(position));
}

float3 GetObjectSpaceNormalizeViewDir(float3 position) {
    return TransformWorldToObjectDir(GetWorldSpaceViewDir(TransformObjectToWorld(position)));
}

struct VertexPositionInputs {
    float3 positionWS;
    float3 positionVS;
    float4 positionCS;
    float4 positionNDC;
};

struct VertexNormalInputs {
    float3 tangentWS;
    float3 bitangentWS;
    float3 normalWS;
};

VertexPositionInputs GetVertexPositionInputs(float3 position) {
    VertexPositionInputs result;
    result.positionWS = TransformObjectToWorld(position);
    result.positionVS = TransformWorldToView(result.positionWS);
    result.positionCS = TransformObjectToHClip(position);
    result.positionNDC = ComputeScreenPos(result.positionCS);
    return result;
}

VertexNormalInputs GetVertexNormalInputs(float3 normal) {
    VertexNormalInputs result;
    result.tangentWS = float3(1.0, 0.0, 0.0);
    result.bitangentWS = float3(0.0, 1.0, 0.0);
    result.normalWS = TransformObjectToWorldNormal(normal);
    return result;
}

VertexNormalInputs GetVertexNormalInputs(float3 normal, float4 tangent) {
    VertexNormalInputs result;
    result.normalWS = TransformObjectToWorldNormal(normal);
    result.tangentWS = TransformObjectToWorldDir(tangent.xyz);
    result.bitangentWS = cross(result.normalWS, result.tangentWS) * tangent.w * GetOddNegativeScale();
    return result;
}

// UnityCG.cginc: vertex layouts and the moves between spaces.

#define UNITY_CG_INCLUDED
#define UNITY_SHADER_VARIABLES_INCLUDED

struct appdata_base {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
};

struct appdata_tan {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
};

struct appdata_full {
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    float4 texcoord1 : TEXCOORD1;
    float4 texcoord2 : TEXCOORD2;
    float4 texcoord3 : TEXCOORD3;
    float4 color : COLOR;
};

struct appdata_img {
    float4 vertex : POSITION;
    float2 texcoord : TEXCOORD0;
};

struct v2f_img {
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
};

struct UnityTessellationFactors {
    float edge[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
};

v2f_img vert_img(appdata_img v) {
    v2f_img o;
    o.pos = UnityObjectToClipPos(v.vertex.xyz);
    o.uv = v.texcoord;
    return o;
}

// The names from before Unity 5.4.
#define _Object2World unity_ObjectToWorld
#define _World2Object unity_WorldToObject
static const float4x4 _CameraToWorld = unity_CameraToWorld;
static const float4x4 _WorldToCamera = unity_WorldToCamera;
static const float4x4 glstate_matrix_mvp = UNITY_MATRIX_MVP;
static const float4x4 glstate_matrix_modelview0 = UNITY_MATRIX_MV;
static const float4x4 glstate_matrix_invtrans_modelview0 = UNITY_MATRIX_IT_MV;
static const float4x4 UNITY_MATRIX_TEXTURE0 = k_identity4x4;
static const float4x4 UNITY_MATRIX_TEXTURE1 = k_identity4x4;
static const float4 unity_Scale = 1.0;
#define SCALED_NORMAL v.normal
#define TRANSFORM_UV(index) v.texcoord.xy

float4 UnityObjectToClipPos(float3 position) {
    return mul(UNITY_MATRIX_VP, mul(unity_ObjectToWorld, float4(position, 1.0)));
}

float4 UnityWorldToClipPos(float3 position) {
    return mul(UNITY_MATRIX_VP, float4(position, 1.0));
}

float4 UnityViewToClipPos(float3 position) {
    return mul(UNITY_MATRIX_P, float4(position, 1.0));
}

float3 UnityObjectToViewPos(float3 position) {
    return mul(UNITY_MATRIX_V, mul(unity_ObjectToWorld, float4(position, 1.0))).xyz;
}

float3 UnityWorldToViewPos(float3 position) {
    return mul(UNITY_MATRIX_V, float4(position, 1.0)).xyz;
}

float3 UnityObjectToWorldDir(float3 direction) {
    return normalize(mul((float3x3)unity_ObjectToWorld, direction));
}

float3 UnityWorldToObjectDir(float3 direction) {
    return normalize(mul((float3x3)unity_WorldToObject, direction));
}

float3 UnityObjectToWorldNormal(float3 normal) {
    return normalize(mul(normal, (float3x3)unity_WorldToObject));
}

float3 UnityWorldSpaceViewDir(float3 position) {
    return _WorldSpaceCameraPos - position;
}

float3 WorldSpaceViewDir(float4 position) {
    return _WorldSpaceCameraPos - mul(unity_ObjectToWorld, position).xyz;
}

float3 ObjSpaceViewDir(float4 position) {
    return mul(unity_WorldToObject, float4(_WorldSpaceCameraPos, 1.0)).xyz - position.xyz;
}

float2 TransformViewToProjection(float2 direction) {
    return mul((float2x2)UNITY_MATRIX_P, direction);
}

float3 TransformViewToProjection(float3 direction) {
    return mul((float3x3)UNITY_MATRIX_P, direction);
}

float2 MultiplyUV(float4x4 transform, float2 uv) {
    return mul(transform, float4(uv, 0.0, 0.0)).xy;
}

float3x3 CreateTangentToWorldPerVertex(float3 normal, float3 tangent, float side) {
    return float3x3(tangent, cross(normal, tangent) * side * unity_WorldTransformParams.w, normal);
}

float4 ComputeNonStereoScreenPos(float4 clip_position) {
    return ComputeScreenPos(clip_position);
}

float4 ComputeGrabScreenPos(float4 clip_position) {
    return ComputeScreenPos(clip_position);
}

float4 UnityPixelSnap(float4 clip_position) {
    float2 half_screen = _ScreenParams.xy * 0.5;
    return float4(round(clip_position.xy / clip_position.w * half_screen) / half_screen * clip_position.w, clip_position.zw);
}

// These name the vertex function's parameter, which by Unity's convention is `v`.
#define TANGENT_SPACE_ROTATION \
    float3 binormal = cross(normalize(v.normal), normalize(v.tangent.xyz)) * v.tangent.w; \
    float3x3 rotation = float3x3(v.tangent.xyz, binormal, v.normal)
#define COMPUTE_EYEDEPTH(depth) depth = -UnityObjectToViewPos(v.vertex.xyz).z
#define COMPUTE_DEPTH_01 (-UnityObjectToViewPos(v.vertex.xyz).z * _ProjectionParams.w)
#define COMPUTE_VIEW_NORMAL normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal))
#define DECODE_EYEDEPTH(raw) LinearEyeDepth(raw)
#define UNITY_TRANSFER_DEPTH(depth)
#define UNITY_OUTPUT_DEPTH(depth) return 0

// The least that lets the stock chain compile plain shaders without Unity's include files, which would slow it down.
#ifndef BENCH_UNITY_CG
#define BENCH_UNITY_CG

#define fixed float
#define fixed2 float2
#define fixed3 float3
#define fixed4 float4
#define TRANSFORM_TEX(uv, name) (uv.xy * name##_ST.xy + name##_ST.zw)
#define UNITY_FOG_COORDS(index)
#define UNITY_TRANSFER_FOG(output, position)
#define UNITY_APPLY_FOG(coordinate, color)

float4 _Time, _SinTime, _CosTime, _ScreenParams, _WorldSpaceLightPos0;
float3 _WorldSpaceCameraPos;
float4x4 unity_ObjectToWorld, unity_WorldToObject, UNITY_MATRIX_MVP, UNITY_MATRIX_V, UNITY_MATRIX_P;

struct appdata_base { float4 vertex : POSITION; float3 normal : NORMAL; float4 texcoord : TEXCOORD0; };
struct appdata_img { float4 vertex : POSITION; float2 texcoord : TEXCOORD0; };
struct v2f_img { float4 pos : SV_POSITION; float2 uv : TEXCOORD0; };

float4 UnityObjectToClipPos(float3 position) { return mul(UNITY_MATRIX_MVP, float4(position, 1)); }
float3 UnityObjectToWorldNormal(float3 normal) { return normalize(mul(normal, (float3x3)unity_WorldToObject)); }

v2f_img vert_img(appdata_img v) {
    v2f_img o;
    o.pos = UnityObjectToClipPos(v.vertex);
    o.uv = v.texcoord;
    return o;
}

#endif

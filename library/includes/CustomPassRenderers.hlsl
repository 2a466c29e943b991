// HDRP's template for drawing objects in a custom pass. The shader supplies GetSurfaceAndBuiltinData.

struct FragInputs {
    float4 positionSS;
    float3 positionRWS;
    float4 texCoord0;
    float4 texCoord1;
    float4 texCoord2;
    float4 texCoord3;
    float4 color;
    float3x3 tangentToWorld;
    bool isFrontFace;
};

struct SurfaceData {
    float3 color;
    float3 normalWS;
};

struct BuiltinData {
    float opacity;
    float alphaClipTreshold;
    float3 emissiveColor;
    float2 distortion;
    float distortionBlur;
    float depthOffset;
};

struct AttributesMesh {
    float3 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float4 tangentOS : TANGENT;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
    float4 color : COLOR;
};

float _AlphaCutoff;

#define DoAlphaTest(alpha, cutoff) clip((alpha) - (cutoff))

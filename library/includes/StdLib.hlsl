// The post-processing stack, version 2. Its ARGS and PARAM macros are the other way round from Core's.
#define TEXTURE2D_SAMPLER2D(name, state) Texture2D name; SamplerState state
#define TEXTURE3D_SAMPLER3D(name, state) Texture3D name; SamplerState state
#define SAMPLER2D(state) SamplerState state
#define SAMPLER3D(state) SamplerState state
#define TEXTURE2D_ARGS(name, state) Texture2D name, SamplerState state
#define TEXTURE3D_ARGS(name, state) Texture3D name, SamplerState state
#define TEXTURE2D_PARAM(name, state) name, state
#define TEXTURE3D_PARAM(name, state) name, state
#define EPSILON 1.0e-4
#define FLT_EPSILON 1.192092896e-7
#define SafeHDR(color) min(color, HALF_MAX)
#define FastSign(x) (step(0.0, x) * 2.0 - 1.0)

struct AttributesDefault {
    float3 vertex : POSITION;
};

struct VaryingsDefault {
    float4 vertex : SV_POSITION;
    float2 texcoord : TEXCOORD0;
    float2 texcoordStereo : TEXCOORD1;
};

// The stack's own mesh has its corners in clip space. Godot's quad gives them through its UVs.
#define TransformTriangleVertexToUV(corner) GetFullScreenTriangleTexCoord(0u)

VaryingsDefault VertDefault(AttributesDefault v) {
    VaryingsDefault o;
    o.vertex = GetFullScreenTriangleVertexPosition(0u);
    o.texcoord = GetFullScreenTriangleTexCoord(0u);
    o.texcoordStereo = o.texcoord;
    return o;
}

float GradientNoise(float2 uv) {
    return InterleavedGradientNoise(floor(uv * _ScreenParams.xy), 0);
}

// The camera's textures, depth, and full-screen passes.

static const Texture2D _CameraColorTexture = sf_scene_color;
static const Texture2D _CameraDepthAttachment = sf_scene_depth;
static const Texture2D _CameraNormalsTexture = sf_emulated_normals;
SamplerState sampler_CameraNormalsTexture;
SamplerState sampler_CameraDepthTexture;
SamplerState sampler_CameraOpaqueTexture;

float SampleSceneDepth(float2 uv) { return tex2Dlod(sf_scene_depth, float4(uv, 0.0, 0.0)).r; }
float SampleSceneDepth(float2 uv, SamplerState state) { return SampleSceneDepth(uv); }
float3 SampleSceneColor(float2 uv) { return tex2Dlod(sf_scene_color, float4(uv, 0.0, 0.0)).rgb; }
float3 SampleSceneNormals(float2 uv) { return sf_scene_normal_ws(uv); }

float LoadSceneDepth(uint2 pixel) { return SampleSceneDepth(sf_pixel_center_uv(pixel)); }
float3 LoadSceneColor(uint2 pixel) { return SampleSceneColor(sf_pixel_center_uv(pixel)); }
float3 LoadSceneNormals(uint2 pixel) { return SampleSceneNormals(sf_pixel_center_uv(pixel)); }

float2 GetNormalizedScreenSpaceUV(float2 pixel) { return pixel / _ScaledScreenParams.xy; }

// The form that Shader Graph writes, with _ProjectionParams.x.
float4 ComputeScreenPos(float4 clip_position, float y_sign) { return ComputeScreenPos(clip_position); }

// Y is up in every space, so there is nothing to flip.
void TransformScreenUV(float2 uv, float height = 0.0) {}
void TransformNormalizedScreenUV(float2 uv) {}

float Linear01Depth(float raw, float4 parameters) { return 1.0 / (parameters.x * raw + parameters.y); }
float LinearEyeDepth(float raw, float4 parameters) { return 1.0 / (parameters.z * raw + parameters.w); }
float LinearEyeDepth(float3 position, float4x4 view) { return abs(mul(view, float4(position, 1.0)).z); }

// For an orthographic camera.
float LinearDepthToEyeDepth(float raw) { return lerp(_ProjectionParams.z, _ProjectionParams.y, raw); }

float4 ComputeClipSpacePosition(float2 uv, float raw_depth) { return float4(uv * 2.0 - 1.0, raw_depth, 1.0); }
float4 ComputeClipSpacePosition(float3 position, float4x4 to_clip = k_identity4x4) { return mul(to_clip, float4(position, 1.0)); }

[inline]
float3 ComputeWorldSpacePosition(float4 clip_position, float4x4 from_clip) {
    float4 homogeneous = mul(from_clip, clip_position);
    return homogeneous.xyz / homogeneous.w;
}

float3 ComputeWorldSpacePosition(float2 uv, float raw_depth, float4x4 from_clip) {
    return ComputeWorldSpacePosition(ComputeClipSpacePosition(uv, raw_depth), from_clip);
}

// With z growing away from the camera.
float3 ComputeViewSpacePosition(float2 uv, float raw_depth, float4x4 from_clip) {
    return ComputeWorldSpacePosition(uv, raw_depth, from_clip) * float3(1.0, 1.0, -1.0);
}

[inline]
float3 ComputeNormalizedDeviceCoordinatesWithZ(float3 position, float4x4 to_clip = k_identity4x4) {
    float4 screen = ComputeScreenPos(mul(to_clip, float4(position, 1.0)));
    return screen.xyz / screen.w;
}

float2 ComputeNormalizedDeviceCoordinates(float3 position, float4x4 to_clip = k_identity4x4) {
    return ComputeNormalizedDeviceCoordinatesWithZ(position, to_clip).xy;
}

struct PositionInputs {
    float3 positionWS;
    float2 positionNDC;
    uint2 positionSS;
    uint2 tileCoord;
    float deviceDepth;
    float linearDepth;
};

PositionInputs GetPositionInput(float2 pixel, float2 pixel_size, float raw_depth, float eye_depth, float3 position) {
    PositionInputs result;
    result.positionWS = position;
    result.positionNDC = pixel * pixel_size;
    result.positionSS = uint2(pixel);
    result.tileCoord = 0;
    result.deviceDepth = raw_depth;
    result.linearDepth = eye_depth;
    return result;
}

PositionInputs GetPositionInput(float2 pixel, float2 pixel_size) {
    return GetPositionInput(pixel, pixel_size, 0.0, 0.0, (float3)0.0);
}

PositionInputs GetPositionInput(float2 pixel, float2 pixel_size, float raw_depth, float4x4 from_clip, float4x4 view) {
    float3 position = ComputeWorldSpacePosition(pixel * pixel_size, raw_depth, from_clip);
    return GetPositionInput(pixel, pixel_size, raw_depth, LinearEyeDepth(position, view), position);
}

// Unity makes one large triangle from vertex numbers. Godot draws a quad, whose UVs stand in for them.
float2 GetFullScreenTriangleTexCoord(uint vertex) { return sf_uv0.xy; }

float4 GetFullScreenTriangleVertexPosition(uint vertex, float z = 1.0) {
#ifdef SF_IMAGE_EFFECT
    return float4(sf_uv0.xy * 2.0 - 1.0, z, 1.0);
#else
    return TransformObjectToHClip(sf_position_os);
#endif
}

float2 GetQuadTexCoord(uint vertex) { return sf_uv0.xy; }
float4 GetQuadVertexPosition(uint vertex, float z = 1.0) { return float4(sf_uv0.xy, z, 1.0); }

// Blit.hlsl and its forerunners declare these names with different members, so the structs have them all.
Texture2D _BlitTexture;
SamplerState sampler_BlitTexture;
static const float4 _BlitScaleBias = float4(1.0, 1.0, 0.0, 0.0);
static const float _BlitMipLevel = 0.0;
static const float2 _BlitTextureSize = _ScreenParams.xy;
#define DYNAMIC_SCALING_APPLY_SCALEBIAS(uv) (uv)

struct Attributes {
    uint vertexID : SV_VertexID;
    float4 positionOS : POSITION;
    float2 uv : TEXCOORD0;
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    float2 texcoord : TEXCOORD0;
    float2 uv : TEXCOORD1;
};

Varyings Vert(Attributes input) {
    Varyings output;
    output.positionCS = GetFullScreenTriangleVertexPosition(0u);
    output.texcoord = input.uv;
    output.uv = input.uv;
    return output;
}

Varyings FullscreenVert(Attributes input) { return Vert(input); }
Varyings VertQuad(Attributes input) { return Vert(input); }
float4 FragBlit(Varyings input, SamplerState state) { return _BlitTexture.SampleLevel(state, input.texcoord, 0.0); }
float4 FragNearest(Varyings input) : SV_Target { return FragBlit(input, sampler_PointClamp); }
float4 FragBilinear(Varyings input) : SV_Target { return FragBlit(input, sampler_LinearClamp); }

// HDRP's ShaderVariables.hlsl and CustomPassCommon.hlsl.

SamplerState s_point_clamp_sampler;
SamplerState s_linear_clamp_sampler;
SamplerState s_linear_repeat_sampler;
SamplerState s_trilinear_clamp_sampler;
SamplerState s_trilinear_repeat_sampler;

static const float4 _PostProcessScreenSize = _ScreenSize;
static const float4 _RTHandlePostProcessScale = 1.0;
static const float4 _DynamicResolutionFullscreenScale = 1.0;
static const float4 _FrustumPlanes[6] = unity_CameraWorldClipPlanes;

// Godot exposes the finished picture, so a shader's colours are already those on the screen.
float GetCurrentExposureMultiplier() { return 1.0; }
float GetInverseCurrentExposureMultiplier() { return 1.0; }
float3 GetPrimaryCameraPosition() { return _WorldSpaceCameraPos; }
float2 ClampAndScaleUVForBilinear(float2 uv) { return uv; }
float2 ClampAndScaleUVForPoint(float2 uv) { return uv; }
float2 ClampAndScaleUVForBilinearPostProcessTexture(float2 uv) { return uv; }

float SampleCameraDepth(float2 uv) { return SampleSceneDepth(uv); }
float LoadCameraDepth(uint2 pixel) { return LoadSceneDepth(pixel); }
float3 SampleCameraColor(float2 uv, float lod = 0.0) { return tex2Dlod(sf_scene_color, float4(uv, 0.0, lod)).rgb; }
float3 LoadCameraColor(uint2 pixel, uint lod = 0u) { return SampleCameraColor(sf_pixel_center_uv(pixel << lod), lod); }

#define CUSTOMPASSINJECTIONPOINT_BEFORE_RENDERING 0
#define CUSTOMPASSINJECTIONPOINT_BEFORE_TRANSPARENT 1
#define CUSTOMPASSINJECTIONPOINT_BEFORE_POST_PROCESS 2
#define CUSTOMPASSINJECTIONPOINT_AFTER_POST_PROCESS 3
static const float _CustomPassInjectionPoint = CUSTOMPASSINJECTIONPOINT_BEFORE_POST_PROCESS;
static const float _FadeValue = 1.0;

float3 CustomPassSampleCameraColor(float2 uv, float lod) { return SampleCameraColor(uv, lod); }
float3 CustomPassLoadCameraColor(uint2 pixel, float lod) { return LoadCameraColor(pixel, lod); }
float CustomPassSampleCameraDepth(float2 uv) { return SampleSceneDepth(uv); }
float CustomPassLoadCameraDepth(uint2 pixel) { return LoadSceneDepth(pixel); }

// What other custom passes drew. In Godot a SubViewport can fill these.
Texture2D _CustomColorTexture;
Texture2D _CustomDepthTexture;

[approximate("custom-pass-buffer")]
float4 SampleCustomColor(float2 uv) { return _CustomColorTexture.SampleLevel(s_linear_clamp_sampler, uv, 0.0); }
[approximate("custom-pass-buffer")]
float SampleCustomDepth(float2 uv) { return _CustomDepthTexture.SampleLevel(s_linear_clamp_sampler, uv, 0.0).r; }
float4 LoadCustomColor(uint2 pixel) { return SampleCustomColor(sf_pixel_center_uv(pixel)); }
float LoadCustomDepth(uint2 pixel) { return SampleCustomDepth(sf_pixel_center_uv(pixel)); }
#define CustomPassSampleCustomColor SampleCustomColor
#define CustomPassSampleCustomDepth SampleCustomDepth
#define CustomPassLoadCustomColor LoadCustomColor
#define CustomPassLoadCustomDepth LoadCustomDepth

struct NormalData {
    float3 normalWS;
    float perceptualRoughness;
};

void DecodeFromNormalBuffer(uint2 pixel, out NormalData data) {
    data.normalWS = LoadSceneNormals(pixel);
    data.perceptualRoughness = 0.5;
}

// URP's lights, shadows, ambient light and fog.

struct Light {
    float3 direction;
    float3 color;
    float distanceAttenuation;
    float shadowAttenuation;
    uint layerMask;
};

struct AmbientOcclusionFactor {
    float indirectAmbientOcclusion;
    float directAmbientOcclusion;
};

Light sf_light(float3 direction, float3 color, float falloff, float shadow) {
    Light light;
    light.direction = direction;
    light.color = color;
    light.distanceAttenuation = falloff;
    light.shadowAttenuation = shadow;
    light.layerMask = UINT_MAX;
    return light;
}

Light GetMainLight() { return sf_light(sf_light_direction, sf_light_color, 1.0, 1.0); }
Light GetMainLight(float4 shadow_coordinate) { return sf_light(sf_light_direction, sf_light_color, 1.0, sf_light_attenuation); }
Light GetMainLight(float4 shadow_coordinate, float3 position, float4 shadow_mask) { return GetMainLight(shadow_coordinate); }
Light GetMainLight(InputData input, float4 shadow_mask, AmbientOcclusionFactor occlusion) { return GetMainLight(input.shadowCoord); }

// Godot gives a light's falloff and its shadow as one value, which stands here as the falloff.
[feature("point")] Light GetAdditionalLight(uint index, float3 position : SF_PIXEL) {
    return sf_light(sf_additional_light_direction, sf_additional_light_color, sf_additional_light_attenuation, 1.0);
}

Light GetAdditionalLight(uint index, float3 position : SF_PIXEL, float4 shadow_mask) { return GetAdditionalLight(index, position); }
Light GetAdditionalPerObjectLight(int index, float3 position : SF_PIXEL) { return GetAdditionalLight(0u, position); }

Light GetAdditionalLight(uint index, InputData input, float4 shadow_mask, AmbientOcclusionFactor occlusion) {
    return GetAdditionalLight(index, input.positionWS);
}

int GetAdditionalLightsCount() { return sf_additional_light_count; }
int GetPerObjectLightIndex(uint index) { return index; }
static const float4 unity_LightData = float4(0.0, sf_additional_light_count, 1.0, 0.0);
static const float4 _AdditionalLightsCount = float4(sf_additional_light_count, 0.0, 0.0, 0.0);

#define LIGHT_LOOP_BEGIN(count) for (uint lightIndex = 0u; lightIndex < count; ++lightIndex) {
#define LIGHT_LOOP_END }
#define MAX_VISIBLE_LIGHTS 256
#define URP_FP_DIRECTIONAL_LIGHTS_COUNT 0
#define FORWARD_PLUS_SUBTRACTIVE_LIGHT_CHECK
#define CLUSTER_LIGHT_LOOP_SUBTRACTIVE_LIGHT_CHECK

// Godot applies light masks, projectors and screen-space occlusion outside the shader.
static const uint _MainLightLayerMask = UINT_MAX;
uint GetMeshRenderingLayer() { return 1u; }
uint GetMeshRenderingLightLayer() { return 1u; }
bool IsMatchingLightLayer(uint light_layers, uint mesh_layers) { return (light_layers & mesh_layers) != 0u; }
float EncodeMeshRenderingLayer(uint layers = 1u) { return layers / 255.0; }
float3 SampleMainLightCookie(float3 position) { return 1.0; }
float3 SampleAdditionalLightCookie(int index, float3 position) { return 1.0; }
float SampleAmbientOcclusion(float2 uv) { return 1.0; }

AmbientOcclusionFactor CreateAmbientOcclusionFactor(float2 uv, float occlusion) {
    AmbientOcclusionFactor factor;
    factor.indirectAmbientOcclusion = occlusion;
    factor.directAmbientOcclusion = 1.0;
    return factor;
}

AmbientOcclusionFactor GetScreenSpaceAmbientOcclusion(float2 uv) { return CreateAmbientOcclusionFactor(uv, 1.0); }

AmbientOcclusionFactor CreateAmbientOcclusionFactor(InputData input, SurfaceData surface) {
    return CreateAmbientOcclusionFactor(input.normalizedScreenSpaceUV, surface.occlusion);
}

// Shadows are those at the pixel itself, so their coordinates carry nothing.
#define MAIN_LIGHT_CALCULATE_SHADOWS
#define REQUIRES_WORLD_SPACE_POS_INTERPOLATOR
Texture2D _MainLightShadowmapTexture;
SamplerState sampler_MainLightShadowmapTexture;
SamplerState sampler_LinearClampCompare;
static const float4 _MainLightShadowParams = float4(1.0, 0.0, 0.0, 0.0);
static const float4 _MainLightOcclusionProbes = 0.0;
[approximate("light-elsewhere")] static const float4x4 _MainLightWorldToShadow[5] = (float4x4[5])0;
[approximate("engine-value")] float4 _MainLightShadowmapSize = float4(1.0 / 4096.0, 1.0 / 4096.0, 4096.0, 4096.0);
#define BEYOND_SHADOW_FAR(coordinate) false
#define SAMPLE_TEXTURE2D_SHADOW(map, state, coordinate) sf_compared_shadow()
[approximate("light-elsewhere")] float sf_compared_shadow() { return sf_light_attenuation; }

struct ShadowSamplingData {
    float4 shadowmapSize;
};

[feature("point")] float4 TransformWorldToShadowCoord(float3 position : SF_PIXEL) { return 0.0; }
float4 GetShadowCoord(VertexPositionInputs vertex) { return 0.0; }
float ComputeCascadeIndex(float3 position) { return 0.0; }
ShadowSamplingData GetMainLightShadowSamplingData() { return (ShadowSamplingData)0; }
float4 GetMainLightShadowParams() { return _MainLightShadowParams; }
float GetMainLightShadowStrength() { return 1.0; }
float GetMainLightShadowFade(float3 position) { return 0.0; }
float GetAdditionalLightShadowFade(float3 position) { return 0.0; }
float GetShadowFade(float3 position) { return 0.0; }
float ApplyShadowFade(float shadow, float3 position) { return shadow; }
float4 CalculateShadowMask(InputData input) { return 1.0; }
float3 ApplyShadowBias(float3 position, float3 normal, float3 to_light) { return position; }
float4 ApplyShadowClamping(float4 clip_position) { return clip_position; }
float MainLightRealtimeShadow(float4 coordinate) { return sf_light_attenuation; }
float SampleScreenSpaceShadowmap(float4 coordinate) { return sf_light_attenuation; }
float MainLightShadow(float4 coordinate, float3 position, float4 mask, float4 channels) { return sf_light_attenuation; }
float AdditionalLightRealtimeShadow(int index, float3 position, float3 to_light = 0.0) { return 1.0; }
float AdditionalLightShadow(int index, float3 position, float3 to_light, float4 mask, float4 channels) { return 1.0; }

float SampleShadowmap(Texture2D map, SamplerState state, float4 coordinate, ShadowSamplingData data, float4 parameters,
                      bool is_perspective = true) {
    return lerp(1.0, sf_light_attenuation, parameters.x);
}

float SampleShadowmap(float4 coordinate, Texture2D map, SamplerState state, ShadowSamplingData data, float strength,
                      bool is_perspective = true) {
    return lerp(1.0, sf_light_attenuation, strength);
}

// As on a desktop, ambient light is worked out for each pixel. No object has a lightmap.
#define DECLARE_LIGHTMAP_OR_SH(lightmap_name, harmonics_name, index) float3 harmonics_name : TEXCOORD##index
#define OUTPUT_LIGHTMAP_UV(uv, tiling, output)
#define OUTPUT_SH(normal, output) output.xyz = 0.0
#define OUTPUT_SH4(position, normal, view, output, occlusion) output.xyz = 0.0
#define SAMPLE_GI(lightmap_uv, harmonics, normal) sf_ambient(normal)
#define SAMPLE_SHADOWMASK(uv) float4(1.0, 1.0, 1.0, 1.0)

static const float4 _GlossyEnvironmentColor = unity_IndirectSpecColor;
float3 SampleSH(float3 normal) { return sf_ambient(normal); }
float3 EvaluateAmbientProbe(float3 normal) { return sf_ambient(normal); }
float3 EvaluateAmbientProbeSRGB(float3 normal) { return sf_ambient(normal); }
float3 SampleSHVertex(float3 normal) { return 0.0; }
float3 SampleSHPixel(float3 from_vertex, float3 normal) { return sf_ambient(normal); }
float3 SampleProbeSHVertex(float3 position, float3 normal, float3 view) { return 0.0; }
void MixRealtimeAndBakedGI(Light light, float3 normal, float3 baked, float4 shadow_mask = 0.0) {}
void MixRealtimeAndBakedGI(Light light, float3 normal, float3 baked, AmbientOcclusionFactor occlusion) {}
float3 SubtractDirectMainLightFromLightmap(Light light, float3 normal, float3 baked) { return baked; }
float3 SampleLightmap(float2 uv, float3 normal) { return 0.0; }

float3 SampleSH9(float4 coefficients[7], float3 normal) {
    float4 linear_terms = float4(normal, 1.0);
    float4 products = normal.xyzz * normal.yzzx;
    return float3(dot(coefficients[0], linear_terms), dot(coefficients[1], linear_terms), dot(coefficients[2], linear_terms)) +
           float3(dot(coefficients[3], products), dot(coefficients[4], products), dot(coefficients[5], products)) +
           coefficients[6].rgb * (normal.x * normal.x - normal.y * normal.y);
}

float3 GlossyEnvironmentReflection(float3 direction, float roughness, float occlusion) {
    return sf_reflection(direction, roughness) * occlusion;
}

float3 GlossyEnvironmentReflection(float3 direction, float3 position, float roughness, float occlusion, float2 uv = 0.0) {
    return sf_reflection(direction, roughness) * occlusion;
}

float3 CalculateIrradianceFromReflectionProbes(float3 direction, float3 position, float roughness, float2 uv = 0.0) {
    return sf_reflection(direction, roughness);
}

// Godot fogs the finished colour.
float ComputeFogFactor(float clip_z) { return 0.0; }
float ComputeFogFactorZ0ToFar(float z) { return 0.0; }
float InitializeInputDataFog(float4 position, float factor) { return 0.0; }
[feature("fog")]
float ComputeFogIntensity(float factor) { return 1.0; }

float3 MixFog(float3 color, float factor) {
    sf_use_fog();
    return color;
}

[inline]
float3 MixFogColor(float3 color, float3 fog_color, float factor) {
    sf_fog_towards(fog_color);
    return color;
}

// Godot draws decals and fades levels of detail by itself.
void ApplyDecalToBaseColor(float4 pixel, float3 color) {}
void ApplyDecalToBaseColorAndNormal(float4 pixel, float3 color, float3 normal) {}
void ApplyDecalToSurfaceData(float4 pixel, SurfaceData surface, InputData input) {}
void ApplyDecal(float4 pixel, float3 color, float3 specular, float3 normal, float metallic, float occlusion, float smoothness) {}
void LODFadeCrossFade(float4 pixel) {}
void LODDitheringTransition(uint2 seed, float fade) {}

// Ambient light, reflection probes, lightmaps and fog.

static const float4 unity_AmbientSky = float4(sf_ambient(float3(0.0, 1.0, 0.0)), 1.0);
static const float4 unity_AmbientEquator = float4(sf_ambient(float3(1.0, 0.0, 0.0)), 1.0);
static const float4 unity_AmbientGround = float4(sf_ambient(float3(0.0, -1.0, 0.0)), 1.0);
static const float4 UNITY_LIGHTMODEL_AMBIENT = unity_AmbientSky;
static const float4 glstate_lightmodel_ambient = unity_AmbientSky * 0.5;
static const float4 unity_IndirectSpecColor = float4(sf_reflection(float3(1.0, 0.0, 0.0), 1.0), 1.0);

// Ambient light as spherical harmonics. It varies with height only, and its second-order terms are 0.
static const float3 sf_ambient_mean = sf_ambient(float3(0.0, 0.0, 0.0));
static const float3 sf_ambient_slope = (unity_AmbientSky.rgb - unity_AmbientGround.rgb) * 0.5;
static const float4 unity_SHAr = float4(0.0, sf_ambient_slope.r, 0.0, sf_ambient_mean.r);
static const float4 unity_SHAg = float4(0.0, sf_ambient_slope.g, 0.0, sf_ambient_mean.g);
static const float4 unity_SHAb = float4(0.0, sf_ambient_slope.b, 0.0, sf_ambient_mean.b);
static const float4 unity_SHBr = 0.0;
static const float4 unity_SHBg = 0.0;
static const float4 unity_SHBb = 0.0;
static const float4 unity_SHC = 0.0;

// The reflection probe has no box.
static const float4 unity_SpecCube0_HDR = float4(1.0, 1.0, 0.0, 0.0);
static const float4 unity_SpecCube1_HDR = float4(1.0, 1.0, 0.0, 0.0);
static const float4 unity_SpecCube0_BoxMin = float4(0.0, 0.0, 0.0, 1.0);
static const float4 unity_SpecCube0_BoxMax = 0.0;
static const float4 unity_SpecCube0_ProbePosition = 0.0;
static const float4 unity_SpecCube1_BoxMin = float4(0.0, 0.0, 0.0, 1.0);
static const float4 unity_SpecCube1_BoxMax = 0.0;
static const float4 unity_SpecCube1_ProbePosition = 0.0;
#define UNITY_SPECCUBE_LOD_STEPS 6

// Where a ray from `position` leaves the box, seen from the probe. A probe whose w is 0 has no box.
float3 BoxProjectedCubemapDirection(float3 direction, float3 position, float4 probe, float4 box_min, float4 box_max) {
    float3 ray = normalize(direction);
    float3 exits = max((box_max.xyz - position) / ray, (box_min.xyz - position) / ray);
    return probe.w > 0.0 ? position + ray * min(exits.x, min(exits.y, exits.z)) - probe.xyz : direction;
}

// No object has one of Unity's lightmaps or probe volumes.
static const float4 unity_LightmapST = float4(1.0, 1.0, 0.0, 0.0);
static const float4 unity_DynamicLightmapST = float4(1.0, 1.0, 0.0, 0.0);
static const float4 unity_Lightmap_HDR = float4(1.0, 1.0, 0.0, 0.0);
static const float4 unity_DynamicLightmap_HDR = float4(1.0, 1.0, 0.0, 0.0);
static const float4 unity_ProbeVolumeParams = 0.0;
static const float4x4 unity_ProbeVolumeWorldToObject = 0.0;
static const float3 unity_ProbeVolumeSizeInv = 0.0;
static const float3 unity_ProbeVolumeMin = 0.0;
static const float4 unity_ProbesOcclusion = 1.0;
static const float4 unity_OcclusionMaskSelector = 0.0;
static const float4 unity_ShadowColor = 0.0;
Texture2D unity_Lightmap;
Texture2D unity_LightmapInd;
Texture2D unity_ShadowMask;
Texture2D unity_DynamicLightmap;
Texture2D unity_DynamicDirectionality;
Texture3D unity_ProbeVolumeSH;
SamplerState samplerunity_ProbeVolumeSH;
SamplerState samplerunity_Lightmap;
SamplerState samplerunity_ShadowMask;
SamplerState samplerunity_DynamicLightmap;

// Godot fogs the finished colour, so the shader's own fog maths sees a scene without any.
[caveat("fog-values")] [feature("fog")]
static const float4 unity_FogColor = float4(0.214, 0.214, 0.214, 1.0);
[caveat("fog-values")] [feature("fog")]
static const float4 unity_FogParams = float4(0.0, 0.0, 0.0, 1.0);
[caveat("fog-values")] [feature("fog")]
static const float4 unity_FogStart = 0.0;
[caveat("fog-values")] [feature("fog")]
static const float4 unity_FogEnd = 1e6;
[caveat("fog-values")] [feature("fog")]
static const float4 unity_FogDensity = 0.0;

// For fog that fades to a colour of the shader's own, which Godot's cannot.
[note("fog-color")] [inline]
void sf_fog_towards(float3 color) {}

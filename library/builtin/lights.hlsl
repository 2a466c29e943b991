// UnityCG.cginc and AutoLight.cginc: the light of a forward pass, its shadow, and ambient light.

float3 UnityWorldSpaceLightDir(float3 position) {
    return sf_light_direction;
}

float3 WorldSpaceLightDir(float4 position) {
    return sf_light_direction;
}

float3 ObjSpaceLightDir(float4 position) {
    return mul((float3x3)unity_WorldToObject, sf_light_direction);
}

// Godot hands light() the falloff and the shadow as one value, so the vertex stage has nothing to prepare.
#define LIGHTING_COORDS(light_index, shadow_index)
#define UNITY_LIGHTING_COORDS(light_index, shadow_index)
#define DECLARE_LIGHT_COORDS(index) float3 _LightCoord : TEXCOORD##index;
#define SHADOW_COORDS(index)
#define UNITY_SHADOW_COORDS(index)
#define TRANSFER_VERTEX_TO_FRAGMENT(output)
#define UNITY_TRANSFER_LIGHTING(output, lightmap_uv)
#define COMPUTE_LIGHT_COORDS(output)
#define TRANSFER_SHADOW(output)
#define TRANSFER_SHADOW_WPOS(output, position)
#define UNITY_TRANSFER_SHADOW(output, lightmap_uv)
#define LIGHT_ATTENUATION(input) sf_light_attenuation
#define SHADOW_ATTENUATION(input) sf_light_attenuation
#define UNITY_SHADOW_ATTENUATION(input, position) sf_light_attenuation
#define UNITY_LIGHT_ATTENUATION(name, input, position) float name = sf_light_attenuation;
#define UNITY_READ_SHADOW_COORDS(input) 0
#define unityShadowCoord float
#define unityShadowCoord2 float2
#define unityShadowCoord3 float3
#define unityShadowCoord4 float4
#define unityShadowCoord4x4 float4x4

// For shaders that look a light's falloff up by hand. Wherever they look, they get that of the pixel.
static const Texture2D _LightTexture0 = sf_emulated_attenuation;
static const Texture2D _ShadowMapTexture = sf_emulated_attenuation;
static const float4x4 unity_WorldToLight = 0.0;
static const float4x4 _LightMatrix0 = 0.0;

float unitySampleShadow(float4 coordinate) {
    return sf_light_attenuation;
}

// Godot fades its own shadows with distance, and none of them is baked.
static const float4 _LightShadowData = 0.0;
static const float4 unity_LightShadowBias = 0.0;
static const float4 unity_ShadowFadeCenterAndType = 0.0;

float UnityComputeShadowFadeDistance(float3 position, float eye_depth) {
    return eye_depth;
}

float UnityComputeShadowFade(float fade_distance) {
    return 0.0;
}

float UnitySampleBakedOcclusion(float2 lightmap_uv, float3 position) {
    return 1.0;
}

float UnityMixRealtimeAndBakedShadows(float realtime, float baked, float fade) {
    return min(lerp(realtime, 1.0, fade), baked);
}

// For programs that serve as a ShadowCaster too. Godot biases shadows by itself.
#define V2F_SHADOW_CASTER_NOPOS
#define V2F_SHADOW_CASTER_NOPOS_IS_EMPTY
#define V2F_SHADOW_CASTER float4 pos : SV_POSITION
#define TRANSFER_SHADOW_CASTER_NOPOS(output, position) position = UnityObjectToClipPos(v.vertex.xyz);
#define TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(output, position) TRANSFER_SHADOW_CASTER_NOPOS(output, position)
#define TRANSFER_SHADOW_CASTER(output) TRANSFER_SHADOW_CASTER_NOPOS(output, output.pos)
#define TRANSFER_SHADOW_CASTER_NORMALOFFSET(output) TRANSFER_SHADOW_CASTER(output)
#define SHADOW_CASTER_FRAGMENT(input) return 0;

float4 UnityClipSpaceShadowCasterPos(float3 position, float3 normal) {
    return UnityObjectToClipPos(position);
}

float4 UnityApplyLinearShadowBias(float4 clip_position) {
    return clip_position;
}

#define UNITY_SHOULD_SAMPLE_SH (!defined(UNITY_PASS_FORWARDADD))
#define LIGHTMAP_OFF 1
#define DIRLIGHTMAP_OFF 1
#define DYNAMICLIGHTMAP_OFF 1
#define UNITY_SAMPLE_FULL_SH_PER_PIXEL 1
#define UNITY_LIGHT_PROBE_PROXY_VOLUME 0

// The fourth component weighs the constant term.
float3 ShadeSH9(float4 normal) {
    return sf_ambient(normal.xyz) + (normal.w - 1.0) * sf_ambient_mean;
}

float3 ShadeSH12Order(float4 normal) { return ShadeSH9(normal); }
float3 SHEvalLinearL0L1(float4 normal) { return ShadeSH9(normal); }

float3 SHEvalLinearL2(float4 normal) { return 0.0; }
float3 ShadeSH3Order(float4 normal) { return 0.0; }

float3 ShadeSHPerVertex(float3 normal, float3 ambient) {
    return ambient;
}

float3 ShadeSHPerPixel(float3 normal, float3 ambient, float3 position) {
    return ambient + sf_ambient(normal);
}

float3 ShadeVertexLights(float4 position, float3 normal) {
    return UNITY_LIGHTMODEL_AMBIENT.rgb + sf_vertex_lights(UnityObjectToWorldNormal(normal));
}

float3 ShadeVertexLightsFull(float4 position, float3 normal, int count, bool has_spots) {
    return ShadeVertexLights(position, normal);
}

// Every light of Godot's is a pixel light, so the four that Unity demotes to the vertex stage are dark.
[note("vertex-lights")]
static const float4 unity_4LightPosX0 = 0.0;
static const float4 unity_4LightPosY0 = 0.0;
static const float4 unity_4LightPosZ0 = 0.0;
static const float4 unity_4LightAtten0 = 1.0;
static const float4 unity_LightColor[8] = {(float4)0.0, (float4)0.0, (float4)0.0, (float4)0.0,
                                           (float4)0.0, (float4)0.0, (float4)0.0, (float4)0.0};

// Lambert light from four point lights. Each float4 holds one value for all four.
float3 Shade4PointLights(float4 x, float4 y, float4 z, float3 color0, float3 color1, float3 color2, float3 color3,
                         float4 falloff, float3 position, float3 normal) {
    x -= position.x;
    y -= position.y;
    z -= position.z;
    float4 squared_distance = max(x * x + y * y + z * z, 1e-6);
    float4 facing = max((x * normal.x + y * normal.y + z * normal.z) * rsqrt(squared_distance), 0.0);
    float4 light = facing / (1.0 + squared_distance * falloff);
    return color0 * light.x + color1 * light.y + color2 * light.z + color3 * light.w;
}

struct v2f_vertex_lit {
    float2 uv : TEXCOORD0;
    float4 diff : COLOR0;
    float4 spec : COLOR1;
};

float4 VertexLight(v2f_vertex_lit lit, sampler2D colors) {
    float4 texel = tex2D(colors, lit.uv);
    return texel * lit.diff + float4(lit.spec.rgb * texel.a, 0.0);
}

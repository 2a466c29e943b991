// Textures that Unity's renderer fills and Godot's does not. A read of sf_emulated_NAME calls sf_read__emulated_NAME.

int2 sf_emulated_size(Texture2D screen_sized) { return _ScreenParams.xy; }
int2 sf_emulated_size(TextureCube probe) { return 128; }

float2 sf_pixel_center_uv(uint2 pixel) { return (pixel + 0.5) / _ScreenParams.xy; }

// There is one reflection probe, the environment. Its mipmaps stand for roughness.
[feature("3d")] TextureCube sf_emulated_probe;
static const TextureCube unity_SpecCube0 = sf_emulated_probe;
static const TextureCube unity_SpecCube1 = sf_emulated_probe;
SamplerState samplerunity_SpecCube0;
SamplerState samplerunity_SpecCube1;

float4 sf_read__emulated_probe(float3 direction, float level) {
    return float4(sf_reflection(normalize(direction), level / UNITY_SPECCUBE_LOD_STEPS), 1.0);
}

[feature("3d")] Texture2D sf_emulated_normals;

float4 sf_read__emulated_normals(float2 uv, float level) {
    return float4(sf_scene_normal_ws(uv), 0.0);
}

// A light's falloff texture and its screen-space shadow. Godot gives both as one value, for the pixel at hand.
[feature("3d")] Texture2D sf_emulated_attenuation;

float4 sf_read__emulated_attenuation(float2 uv, float level) {
    return sf_light_attenuation;
}

// The built-in pipeline's depth and normals texture.
[feature("3d")] Texture2D sf_emulated_depth_normals;
static const Texture2D _CameraDepthNormalsTexture = sf_emulated_depth_normals;

float4 sf_read__emulated_depth_normals(float2 uv, float level) {
    float depth = sf_eye_depth(tex2Dlod(sf_scene_depth, float4(uv, 0.0, 0.0)).r) * _ProjectionParams.w;
    // The sky's depth of 1 would wrap around to 0.
    return EncodeDepthNormal(min(depth, 0.99999), mul((float3x3)UNITY_MATRIX_V, sf_scene_normal_ws(uv)));
}

float4 EncodeDepthNormal(float depth, float3 normal) {
    return float4(EncodeViewNormalStereo(normal), EncodeFloatRG(depth));
}

// A value from 0 to 1 as two digits in base 255.
float2 EncodeFloatRG(float value) {
    float low = frac(value * 255.0);
    return float2(frac(value) - low / 255.0, low);
}

// A view-space normal by stereographic projection.
float2 EncodeViewNormalStereo(float3 normal) {
    return normal.xy / ((normal.z + 1.0) * 3.5554) + 0.5;
}

// A view-space normal from its stereographic projection.
float3 DecodeViewNormalStereo(float4 texel) {
    float2 projected = (texel.xy - 0.5) * 3.5554;
    float scale = 2.0 / (dot(projected, projected) + 1.0);
    return float3(projected * scale, scale - 1.0);
}

// The light buffers of URP's 2D renderer, for its multiplying and its additive blend styles.
[approximate("graph-2d-light")] Texture2D sf_emulated_full_light;
[approximate("graph-2d-light")] Texture2D sf_emulated_no_light;

float4 sf_read__emulated_full_light(float2 uv, float level) { return 1.0; }
float4 sf_read__emulated_no_light(float2 uv, float level) { return 0.0; }

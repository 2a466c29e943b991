// Normal maps, roughness and small helpers that the built-in pipeline and the scriptable ones share.

float3 UnpackNormal(float4 texel) {
    return sf_unpack_normal(texel);
}

// The unit normal that leans by `slope` along the tangent and the bitangent.
float3 sf_normal_from_xy(float2 slope) {
    return float3(slope, sqrt(1.0 - saturate(dot(slope, slope))));
}

// Where to look up a texture that lies `height` under the surface, with the view bent so that it does not swim.
float2 ParallaxOffset1Step(float height, float amplitude, float3 view_ts) {
    float3 view = normalize(view_ts);
    return (height - 0.5) * amplitude * view.xy / (view.z + 0.42);
}

float PerceptualRoughnessToRoughness(float perceptual) {
    return perceptual * perceptual;
}

float RoughnessToPerceptualRoughness(float roughness) {
    return sqrt(roughness);
}

[noinline]
floatN Pow4(floatN x) {
    return (x * x) * (x * x);
}

float3 LerpWhiteTo(float3 color, float weight) {
    return lerp((float3)1.0, color, weight);
}

float sf_largest_channel(float3 color) {
    return max(color.r, max(color.g, color.b));
}

// The GGX distribution of microfacets.
float sf_ggx_distribution(float n_dot_h, float roughness) {
    float squared = roughness * roughness;
    float spread = n_dot_h * n_dot_h * (squared - 1.0) + 1.0;
    return squared / (3.14159265 * (spread * spread + 1e-7));
}

// The sRGB curve as a cubic, which is what Unity's own shaders use for speed.
floatN sf_cubic_srgb_to_linear(floatN color) {
    return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878);
}

// The sRGB curve without its linear toe.
floatN sf_power_linear_to_srgb(floatN color) {
    return max(1.055 * pow(max(color, 0.0), 1.0 / 2.4) - 0.055, 0.0);
}

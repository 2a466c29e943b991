// UnityCG.cginc: constants, colour spaces and values packed into textures.

static const float UNITY_PI = 3.14159265359;
static const float UNITY_TWO_PI = 6.28318530718;
static const float UNITY_FOUR_PI = 12.56637061436;
static const float UNITY_HALF_PI = 1.57079632679;
static const float UNITY_INV_PI = 0.31830988618;
static const float UNITY_INV_TWO_PI = 0.15915494309;
static const float UNITY_INV_FOUR_PI = 0.07957747155;
static const float UNITY_INV_HALF_PI = 0.63661977237;
static const float UNITY_HALF_MIN = 6.103515625e-5;

static const float4 unity_ColorSpaceGrey = IsGammaSpace() ? (float4)0.5 : float4((float3)0.214041144, 0.5);
static const float4 unity_ColorSpaceDouble = IsGammaSpace() ? (float4)2.0 : float4((float3)4.5947938, 2.0);
static const float4 unity_ColorSpaceDielectricSpec =
    IsGammaSpace() ? float4((float3)0.220916301, 0.779083699) : float4((float3)0.04, 0.96);
// The linear weights are the gamma ones decoded, so they add up to about a half.
static const float4 unity_ColorSpaceLuminance =
    IsGammaSpace() ? float4(0.22, 0.707, 0.071, 0.0) : float4(0.0396819152, 0.45802179, 0.00609653955, 1.0);

#define UNITY_OPAQUE_ALPHA(alpha) alpha = 1.0

float Luminance(float3 color) {
    return dot(color, unity_ColorSpaceLuminance.rgb);
}

float LinearRgbToLuminance(float3 color) {
    return dot(color, float3(0.2126729, 0.7151522, 0.072175));
}

float3 GammaToLinearSpace(float3 color) {
    return sf_cubic_srgb_to_linear(color);
}

float3 LinearToGammaSpace(float3 color) {
    return sf_power_linear_to_srgb(color);
}

float GammaToLinearSpaceExact(float value) {
    return value < 1.0 ? sf_srgb_to_linear((float3)value).x : pow(value, 2.2);
}

float LinearToGammaSpaceExact(float value) {
    return value < 1.0 ? sf_linear_to_srgb((float3)max(value, 0.0)).x : pow(value, 1.0 / 2.2);
}

float3 UIGammaToLinear(float3 color) {
    return sf_srgb_to_linear(color);
}

// Godot keeps high-range textures as floats, so there is nothing to decode.
float3 DecodeHDR(float4 texel, float4 instructions) {
    return texel.rgb;
}

float3 DecodeLightmap(float4 texel, float4 instructions = 0.0) {
    return texel.rgb;
}

float3 DecodeRealtimeLightmap(float4 texel) {
    return texel.rgb;
}

float3 DecodeDirectionalLightmap(float3 color, float4 direction, float3 normal) {
    return color * (dot(normal, direction.xyz - 0.5) + 0.5) / max(direction.w, 1e-4);
}

// A colour up to `range` as 8-bit RGB and a shared multiplier.
float4 UnityEncodeRGBM(float3 color, float range) {
    float multiplier = ceil(max(sf_largest_channel(color / range), 0.02) * 255.0) / 255.0;
    return float4(color / (range * multiplier), multiplier);
}

// A value from 0 to 1 as four digits in base 255.
float4 EncodeFloatRGBA(float value) {
    float4 digits = frac(value * float4(1.0, 255.0, 65025.0, 16581375.0));
    return digits - digits.yzww / 255.0;
}

float DecodeFloatRGBA(float4 digits) {
    return dot(digits, 1.0 / float4(1.0, 255.0, 65025.0, 16581375.0));
}

float DecodeFloatRG(float2 digits) {
    return digits.x + digits.y / 255.0;
}

[inline]
void DecodeDepthNormal(float4 texel, out float depth, out float3 normal) {
    depth = DecodeFloatRG(texel.zw);
    normal = DecodeViewNormalStereo(texel);
}

float3 UnpackNormalDXT5nm(float4 texel) {
    return sf_normal_from_xy(texel.wy * 2.0 - 1.0);
}

float3 UnpackNormalmapRGorAG(float4 texel) {
    return sf_unpack_normal(texel);
}

float3 UnpackScaleNormal(float4 texel, float scale) {
    return sf_normal_from_xy(sf_unpack_normal(texel).xy * scale);
}

float3 UnpackNormalWithScale(float4 texel, float scale) { return UnpackScaleNormal(texel, scale); }
float3 UnpackScaleNormalRGorAG(float4 texel, float scale) { return UnpackScaleNormal(texel, scale); }

float3 UnpackScaleNormalDXT5nm(float4 texel, float scale) {
    return sf_normal_from_xy((texel.wy * 2.0 - 1.0) * scale);
}

float3 NormalizePerPixelNormal(float3 normal) { return normalize(normal); }
float3 NormalizePerVertexNormal(float3 normal) { return normal; }

float3 BlendNormals(float3 a, float3 b) {
    return normalize(float3(a.xy + b.xy, a.z * b.z));
}

float2 ParallaxOffset(float height, float amplitude, float3 view_ts) {
    return ParallaxOffset1Step(height, amplitude, view_ts);
}

float LerpOneTo(float value, float weight) {
    return lerp(1.0, value, weight);
}

float4 UnityGetUIDiffuseColor(float2 uv, sampler2D colors, sampler2D alphas, float4 offset) {
    return float4(tex2D(colors, uv).rgb, tex2D(alphas, uv).r) + offset;
}

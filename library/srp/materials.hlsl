// Core's Packing.hlsl, CommonMaterial.hlsl and BSDF.hlsl.

// Unlike the built-in pipeline, this takes z before it scales.
float3 UnpackNormalScale(float4 texel, float scale) { return sf_unpack_normal(texel) * float3(scale, scale, 1.0); }
float3 UnpackNormalmapRGorAG(float4 texel, float scale = 1.0) { return UnpackNormalScale(texel, scale); }
#define UnpackNormalMapRGorAG UnpackNormalmapRGorAG
float3 UnpackNormalAG(float4 texel, float scale = 1.0) { return sf_normal_from_xy(texel.ag * 2.0 - 1.0) * float3(scale, scale, 1.0); }
float3 UnpackNormalRGB(float4 texel, float scale = 1.0) { return (texel.rgb * 2.0 - 1.0) * float3(scale, scale, 1.0); }
float3 UnpackNormalRGBNoScale(float4 texel) { return texel.rgb * 2.0 - 1.0; }

// A unit vector as a point of the unfolded octahedron, from -1 to 1.
float2 PackNormalOctQuadEncode(float3 normal) {
    float3 on_octahedron = normal / max(dot(abs(normal), (float3)1.0), 1e-6);
    return on_octahedron.xy + (step(0.0, on_octahedron.xy) * 2.0 - 1.0) * saturate(-on_octahedron.z);
}

float3 UnpackNormalOctQuadEncode(float2 unfolded) {
    float z = 1.0 - abs(unfolded.x) - abs(unfolded.y);
    return normalize(float3(unfolded - (step(0.0, unfolded) * 2.0 - 1.0) * max(-z, 0.0), z));
}

// The same octahedron, with its halves side by side.
float2 PackNormalOctRectEncode(float3 normal) {
    float3 on_octahedron = normal / dot(abs(normal), (float3)1.0);
    return float2(CopySign(saturate((1.0 + on_octahedron.y - on_octahedron.x) / 2.0), normal.z), on_octahedron.x + on_octahedron.y);
}

float3 UnpackNormalOctRectEncode(float2 unfolded) {
    float2 xy = unfolded.y / 2.0 + float2(1.0, -1.0) * (0.5 - abs(unfolded.x));
    return normalize(float3(xy, CopySign(max(1.0 - abs(xy.x) - abs(xy.y), REAL_EPS), unfolded.x)));
}

// Two 12-bit values as three bytes: the low byte of each, then both high halves.
float3 PackFloat2To888(float2 values) {
    float2 whole = floor(values * 4095.5);
    float2 high = floor(whole / 256.0);
    return float3(whole - high * 256.0, high.x + high.y * 16.0) / 255.0;
}

float2 Unpack888ToFloat2(float3 bytes) {
    float3 whole = floor(bytes * 255.5);
    float second_high = floor(whole.z / 16.0);
    return (whole.xy + float2(whole.z - second_high * 16.0, second_high) * 256.0) / 4095.0;
}

float4 UnpackFromR8G8B8A8(uint bytes) {
    return float4((bytes >> uint4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
}

float PerceptualSmoothnessToPerceptualRoughness(float smoothness) { return 1.0 - smoothness; }
float PerceptualRoughnessToPerceptualSmoothness(float roughness) { return 1.0 - roughness; }
float PerceptualSmoothnessToRoughness(float smoothness) { return PerceptualRoughnessToRoughness(1.0 - smoothness); }
float RoughnessToPerceptualSmoothness(float roughness) { return 1.0 - sqrt(roughness); }
float PerceptualRoughnessToMipmapLevel(float roughness) { return roughness * (1.7 - 0.7 * roughness) * UNITY_SPECCUBE_LOD_STEPS; }
float LerpWhiteTo(float value, float weight) { return lerp(1.0, value, weight); }
float ClampNdotV(float n_dot_v) { return max(n_dot_v, 1e-4); }
float3 ComputeDiffuseColor(float3 color, float metallic) { return color * (1.0 - metallic); }
float3 ComputeFresnel0(float3 color, float metallic, float dielectric) { return lerp((float3)dielectric, color, metallic); }
float3 BlendNormal(float3 a, float3 b) { return normalize(float3(a.xy * b.z + b.xy * a.z, a.z * b.z)); }

// Turns `detail` as the flat normal would have to turn to become `base`.
float3 BlendNormalRNM(float3 base, float3 detail) {
    float3 axis = base + float3(0.0, 0.0, 1.0);
    float3 flipped = float3(-detail.xy, detail.z);
    return axis * dot(axis, flipped) / axis.z - flipped;
}

float2 ParallaxMapping(Texture2D heights, SamplerState state, float3 view_ts, float amplitude, float2 uv) {
    return ParallaxOffset1Step(heights.Sample(state, uv).g, amplitude, view_ts);
}

float3 GetViewDirectionTangentSpace(float4 tangent, float3 normal, float3 view) {
    return mul(float3x3(tangent.xyz, cross(normal, tangent.xyz) * FastSign(tangent.w), normal), view) / length(normal);
}

float F_Schlick(float facing, float grazing, float cosine) { return lerp(facing, grazing, pow(saturate(1.0 - cosine), 5.0)); }
float F_Schlick(float facing, float cosine) { return F_Schlick(facing, 1.0, cosine); }
float3 F_Schlick(float3 facing, float grazing, float cosine) { return lerp(facing, (float3)grazing, pow(saturate(1.0 - cosine), 5.0)); }
float3 F_Schlick(float3 facing, float cosine) { return F_Schlick(facing, 1.0, cosine); }
float D_GGX(float n_dot_h, float roughness) { return Sq(roughness) / (PI * Sq(Sq(n_dot_h) * (Sq(roughness) - 1.0) + 1.0)); }
float Lambert() { return INV_PI; }

// Smith's height-correlated masking, over 4 cos cos.
float V_SmithJointGGX(float n_dot_l, float n_dot_v, float roughness) {
    float2 cosines = float2(n_dot_l, n_dot_v);
    return 0.5 / max(dot(cosines.yx, sqrt(lerp(cosines * cosines, (float2)1.0, roughness * roughness))), FLT_MIN);
}

float DV_SmithJointGGX(float n_dot_h, float n_dot_l, float n_dot_v, float roughness) {
    return D_GGX(n_dot_h, roughness) * V_SmithJointGGX(n_dot_l, n_dot_v, roughness);
}

static const float CLEAR_COAT_F0 = 0.04;

// A surface's reflectance under a coat whose index of refraction is 1.5, as Unity's fitted cubic.
floatN ConvertF0ForAirInterfaceToF0ForClearCoat15(floatN f0) {
    return saturate(f0 * (0.326846 + f0 * (0.978946 - 0.283835 * f0)) - 0.0256868);
}

// Godot keeps high-range textures as floats, so there is nothing to decode.
float3 DecodeHDREnvironment(float4 texel, float4 instructions) { return texel.rgb; }

// Core's Common.hlsl and Random.hlsl: constants and small functions.

static const float PI = 3.14159265359;
static const float TWO_PI = 6.28318530718;
static const float FOUR_PI = 12.56637061436;
static const float HALF_PI = 1.57079632679;
static const float PI_DIV_FOUR = 0.78539816340;
static const float INV_PI = 0.31830988618;
static const float INV_TWO_PI = 0.15915494309;
static const float INV_FOUR_PI = 0.07957747155;
static const float INV_HALF_PI = 0.63661977237;
static const float INV_SQRT2 = 0.70710678119;
static const float LOG2_E = 1.44269504089;
static const float FLT_EPS = 5.960464478e-8;
static const float FLT_MIN = 1.175494351e-38;
static const float FLT_MAX = 3.402823466e+38;
static const float FLT_INF = asfloat(0x7F800000u);
static const float HALF_EPS = 4.8828125e-4;
static const float HALF_MIN = 6.103515625e-5;
static const float HALF_MIN_SQRT = 0.0078125;
static const float HALF_MAX = 65504.0;
static const float REAL_EPS = FLT_EPS;
static const float REAL_MIN = FLT_MIN;
static const float REAL_MAX = FLT_MAX;
static const uint UINT_MAX = 0xFFFFFFFFu;
static const int INT_MAX = 0x7FFFFFFF;
static const float3x3 k_identity3x3 = float3x3(1, 0, 0, 0, 1, 0, 0, 0, 1);

floatN Sq(floatN x) { return x * x; }
floatN Min3(floatN a, floatN b, floatN c) { return min(min(a, b), c); }
floatN Max3(floatN a, floatN b, floatN c) { return max(max(a, b), c); }
floatN Avg3(floatN a, floatN b, floatN c) { return (a + b + c) / 3.0; }
floatN PositivePow(floatN base, floatN exponent) { return pow(abs(base), exponent); }
floatN SafePositivePow(floatN base, floatN exponent) { return pow(max(abs(base), FLT_EPS), exponent); }
floatN RangeRemap(floatN low, floatN high, floatN x) { return saturate((x - low) / (high - low)); }
floatN ClampToFloat16Max(floatN x) { return min(x, HALF_MAX); }
#define SafePositivePow_float SafePositivePow
#define SafePositivePow_half SafePositivePow

[inline]
void Swap(inout floatN a, inout floatN b) {
    floatN first = a;
    a = b;
    b = first;
}

float DegToRad(float angle) { return radians(angle); }
float RadToDeg(float angle) { return degrees(angle); }
float Length2(float3 v) { return dot(v, v); }
float SafeSqrt(float x) { return sqrt(max(x, 0.0)); }
float SafeDiv(float a, float b) { return a == b ? 1.0 : a / b; }
float SinFromCos(float cosine) { return sqrt(saturate(1.0 - cosine * cosine)); }
float CopySign(float x, float side) { return side >= 0.0 ? abs(x) : -abs(x); }
float FastSign(float x) { return x >= 0.0 ? 1.0 : -1.0; }
float FastACos(float x) { return acos(x); }
float FastASin(float x) { return asin(x); }
float FastATan(float x) { return atan(x); }
float FastAtan2(float y, float x) { return atan2(y, x); }
float Smoothstep01(float x) { return x * x * (3.0 - 2.0 * x); }
float Smootherstep01(float x) { return x * x * x * (x * (6.0 * x - 15.0) + 10.0); }
float Smootherstep(float low, float high, float x) { return Smootherstep01(saturate((x - low) / (high - low))); }
float Remap01(float x, float scale, float offset) { return saturate(x * scale - offset); }
float Remap10(float x, float scale, float offset) { return saturate(offset - x * scale); }
float3 NLerp(float3 a, float3 b, float weight) { return normalize(lerp(a, b, weight)); }
float3 Orthonormalize(float3 tangent, float3 normal) { return normalize(tangent - dot(tangent, normal) * normal); }
float4 CompositeOver(float4 front, float4 back) { return front + (1.0 - front.a) * back; }
bool HasFlag(uint bits, uint flag) { return (bits & flag) != 0u; }
bool IsBitSet(uint bits, uint index) { return ((bits >> index) & 1u) != 0u; }
bool IsNaN(float x) { return isnan(x); }
bool IsInf(float x) { return isinf(x); }
bool IsFinite(float x) { return !isnan(x) && !isinf(x); }
bool AnyIsNaN(floatN x) { return any(isnan(x)); }
bool AnyIsInf(floatN x) { return any(isinf(x)); }
uint BitFieldExtract(uint bits, uint first, uint count) { return (bits >> first) & ((1u << count) - 1u); }

float Remap(float from_low, float from_high, float to_low, float to_high, float x) {
    return lerp(to_low, to_high, (x - from_low) / (from_high - from_low));
}

// A zero vector stays zero.
[noinline]
float3 SafeNormalize(float3 direction) {
    return direction * rsqrt(max(dot(direction, direction), FLT_MIN));
}

// Turns a soft edge of alpha into one that is a pixel wide.
float SharpenAlpha(float alpha, float threshold) {
    return saturate((alpha - threshold) / max(fwidth(alpha), 1e-4) + 0.5);
}

// Turns a point about an axis through `pivot`, by Rodrigues's formula.
float3 Rotate(float3 pivot, float3 position, float3 axis, float angle) {
    float3 unit = normalize(axis);
    float3 center = pivot + unit * dot(unit, position - pivot);
    return center + (position - center) * cos(angle) + cross(unit, position - center) * sin(angle);
}

float2 DirectionToLatLongCoordinate(float3 direction) {
    float3 unit = normalize(direction);
    return float2(1.0 - INV_TWO_PI * atan2(unit.x, -unit.z), asin(unit.y) * INV_PI + 0.5);
}

// Jimenez's noise for dithering.
float InterleavedGradientNoise(float2 pixel, int frame) {
    float2 moved = pixel + frame * float2(2.083, 4.867);
    return frac(52.9829189 * frac(dot(moved, float2(0.06711056, 0.00583715))));
}

// Schechter and Bridson's hash, from 0 to 1.
float Hash(uint seed) {
    uint bits = (seed ^ 2747636419u) * 2654435769u;
    bits = (bits ^ (bits >> 16)) * 2654435769u;
    return float((bits ^ (bits >> 16)) * 2654435769u) / 4294967296.0;
}

// One round of Jenkins's one-at-a-time hash.
uint JenkinsHash(uint seed) {
    uint bits = seed * 1025u;
    bits = (bits ^ (bits >> 6)) * 9u;
    return (bits ^ (bits >> 11)) * 32769u;
}

uint JenkinsHash(uint2 seed) { return JenkinsHash(seed.x ^ JenkinsHash(seed.y)); }
uint JenkinsHash(uint3 seed) { return JenkinsHash(seed.x ^ JenkinsHash(seed.yz)); }
uint JenkinsHash(uint4 seed) { return JenkinsHash(seed.x ^ JenkinsHash(seed.yzw)); }
float ConstructFloat(uint bits) { return float(bits & 0x7FFFFFu) / 8388608.0; }
float GenerateHashedRandomFloat(uint seed) { return ConstructFloat(JenkinsHash(seed)); }
float GenerateHashedRandomFloat(uint2 seed) { return ConstructFloat(JenkinsHash(seed)); }
float GenerateHashedRandomFloat(uint3 seed) { return ConstructFloat(JenkinsHash(seed)); }
float GenerateHashedRandomFloat(uint4 seed) { return ConstructFloat(JenkinsHash(seed)); }

// The colour nodes.

// A colour that was typed into a node.
[inline]
float3 sf_by_color_space(float3 in_gamma, float3 in_linear) {
#ifdef UNITY_COLORSPACE_GAMMA
    return in_gamma;
#else
    return in_linear;
#endif
}

[inline]
float4 sf_by_color_space(float4 in_gamma, float4 in_linear) {
#ifdef UNITY_COLORSPACE_GAMMA
    return in_gamma;
#else
    return in_linear;
#endif
}

// A linear colour in the project's colour space.
[inline]
float4 sf_from_linear(float4 color) {
#ifdef UNITY_COLORSPACE_GAMMA
    return float4(sf_linear_to_srgb(color.rgb), color.a);
#else
    return color;
#endif
}

// An sRGB colour in the project's colour space.
[inline]
float4 sf_from_srgb(float4 color) {
#ifdef UNITY_COLORSPACE_GAMMA
    return color;
#else
    return float4(sf_srgb_to_linear(color.rgb), color.a);
#endif
}

// 1 within `range` of the key colour, falling to 0 over `fuzziness`.
[noinline]
float sf_color_match(float3 color, float3 key, float range, float fuzziness) {
    return saturate(1.0 - (distance(color, key) - range) / max(fuzziness, 0.00001));
}

float3 sf_adjust_contrast(float3 color, float contrast) {
    const float mid_grey = 0.21763764;
    return (color - mid_grey) * contrast + mid_grey;
}

float3 sf_adjust_saturation(float3 color, float saturation) {
    float luma = dot(color, float3(0.2126729, 0.7151522, 0.072175));
    return lerp((float3)luma, color, saturation);
}

float3 sf_rgb_to_hsv(float3 rgb) {
    float value = max(rgb.r, max(rgb.g, rgb.b));
    float chroma = value - min(rgb.r, min(rgb.g, rgb.b));
    if (chroma == 0.0) {
        return float3(0.0, 0.0, value);
    }
    float sextant = 4.0 + (rgb.r - rgb.g) / chroma;
    if (value == rgb.r) {
        sextant = (rgb.g - rgb.b) / chroma;
    } else if (value == rgb.g) {
        sextant = 2.0 + (rgb.b - rgb.r) / chroma;
    }
    return float3(frac(sextant / 6.0), chroma / (value + 1e-10), value);
}

float3 sf_hsv_to_rgb(float3 hsv) { return HsvToRgb(hsv); }

float3 sf_shift_hue(float3 color, float turns) {
    float3 hsv = sf_rgb_to_hsv(color);
    return sf_hsv_to_rgb(float3(hsv.x + turns, hsv.yz));
}

// Scales the eye's cone responses so that the chosen white looks like daylight.
float3 sf_white_balance(float3 color, float temperature, float tint) {
    float x = 0.31271 - temperature * (temperature < 0.0 ? 1.0 : 0.5) / 6.0;
    float y = 2.87 * x - 3.0 * x * x - 0.27509507 + tint / 12.0;
    float3 white = float3(x, y, 1.0 - x - y) / y;
    float3 white_cones = float3(dot(white, float3(0.7328, 0.4296, -0.1624)), dot(white, float3(-0.7036, 1.6975, 0.0061)),
                                dot(white, float3(0.003, 0.0136, 0.9834)));
    float3 cones = float3(dot(color, float3(0.390405, 0.549941, 0.00892632)),
                          dot(color, float3(0.0708416, 0.963172, 0.00135775)),
                          dot(color, float3(0.0231082, 0.128021, 0.936245)));
    cones *= float3(0.949237, 1.03542, 1.08728) / white_cones;
    return float3(dot(cones, float3(2.85847, -1.62879, -0.024891)), dot(cones, float3(-0.210182, 1.1582, 0.000324281)),
                  dot(cones, float3(-0.041812, -0.118169, 1.06867)));
}

// The colour of a body that glows at a temperature in kelvin.
float3 sf_blackbody(float kelvin) {
    float falloff = pow(kelvin, -1.5);
    float green = kelvin > 6500.0 ? 35200000.0 * falloff + 184.0 : 100.04 * log(kelvin) - 623.6;
    float3 color = float3(56100000.0 * falloff + 148.0, green, 194.18 * log(kelvin) - 1448.6);
    return saturate(color / 255.0) * min(kelvin / 1000.0, 1.0);
}

// A 4 by 4 Bayer pattern, from 1/17 to 16/17.
float sf_dither_threshold(float2 pixel) {
    int2 cell = (int2)max(pixel, 0.0);
    int diagonal = cell.x ^ cell.y;
    int rank = (diagonal & 1) * 8 + (cell.x & 1) * 4 + (diagonal & 2) + (cell.x & 2) / 2;
    return (rank + 1) / 17.0;
}

float3 LinearToOklab(float3 color) {
    float3 cones = float3(dot(color, float3(0.41222147, 0.53633254, 0.05144599)),
                          dot(color, float3(0.2119035, 0.68069955, 0.10739696)),
                          dot(color, float3(0.08830246, 0.28171884, 0.6299787)));
    cones = pow(cones, 1.0 / 3.0);
    return float3(dot(cones, float3(0.21045426, 0.79361779, -0.00407205)),
                  dot(cones, float3(1.9779985, -2.4285922, 0.4505937)),
                  dot(cones, float3(0.02590404, 0.78277177, -0.80867577)));
}

float3 OklabToLinear(float3 lab) {
    float3 cones = lab.x + lab.y * float3(0.39633778, -0.10556135, -0.08948418) +
                   lab.z * float3(0.21580376, -0.06385417, -1.29148555);
    cones = cones * cones * cones;
    return float3(dot(cones, float3(4.0767417, -3.3077116, 0.23096993)),
                  dot(cones, float3(-1.268438, 2.6097574, -0.3413194)),
                  dot(cones, float3(-0.00419609, -0.7034186, 1.7076147)));
}

// What a Custom Function's Gradient port takes. A colour key has its time in w, and an alpha key in y.
struct Gradient {
    int type;
    int colorsLength;
    int alphasLength;
    float4 colors[8];
    float2 alphas[8];
};

Gradient NewGradient(int type, int color_count, int alpha_count, float4 c0, float4 c1, float4 c2, float4 c3, float4 c4,
                     float4 c5, float4 c6, float4 c7, float2 a0, float2 a1, float2 a2, float2 a3, float2 a4, float2 a5,
                     float2 a6, float2 a7) {
    Gradient gradient = {type, color_count, alpha_count, {c0, c1, c2, c3, c4, c5, c6, c7}, {a0, a1, a2, a3, a4, a5, a6, a7}};
    return gradient;
}

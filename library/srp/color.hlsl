// Core's Color.hlsl. The four-component forms leave alpha alone.

float SRGBToLinear(float c) { return sf_srgb_to_linear((float3)c).x; }
float3 SRGBToLinear(float3 c) { return sf_srgb_to_linear(c); }
float4 SRGBToLinear(float4 c) { return float4(sf_srgb_to_linear(c.rgb), c.a); }
float LinearToSRGB(float c) { return sf_linear_to_srgb((float3)c).x; }
float3 LinearToSRGB(float3 c) { return sf_linear_to_srgb(c); }
float4 LinearToSRGB(float4 c) { return float4(sf_linear_to_srgb(c.rgb), c.a); }
float FastSRGBToLinear(float c) { return sf_cubic_srgb_to_linear(c); }
float3 FastSRGBToLinear(float3 c) { return sf_cubic_srgb_to_linear(c); }
float4 FastSRGBToLinear(float4 c) { return float4(sf_cubic_srgb_to_linear(c.rgb), c.a); }
float FastLinearToSRGB(float c) { return saturate(sf_power_linear_to_srgb(c)); }
float3 FastLinearToSRGB(float3 c) { return saturate(sf_power_linear_to_srgb(c)); }
float4 FastLinearToSRGB(float4 c) { return float4(FastLinearToSRGB(c.rgb), c.a); }
float Gamma20ToLinear(float c) { return c * c; }
float3 Gamma20ToLinear(float3 c) { return c * c; }
float4 Gamma20ToLinear(float4 c) { return float4(c.rgb * c.rgb, c.a); }
float LinearToGamma20(float c) { return sqrt(c); }
float3 LinearToGamma20(float3 c) { return sqrt(c); }
float4 LinearToGamma20(float4 c) { return float4(sqrt(c.rgb), c.a); }
float Gamma22ToLinear(float c) { return pow(abs(c), 2.2); }
float3 Gamma22ToLinear(float3 c) { return pow(abs(c), 2.2); }
float4 Gamma22ToLinear(float4 c) { return float4(Gamma22ToLinear(c.rgb), c.a); }
float LinearToGamma22(float c) { return pow(abs(c), 1.0 / 2.2); }
float3 LinearToGamma22(float3 c) { return pow(abs(c), 1.0 / 2.2); }
float4 LinearToGamma22(float4 c) { return float4(LinearToGamma22(c.rgb), c.a); }

float Luminance(float3 color) { return dot(color, float3(0.2126729, 0.7151522, 0.072175)); }
float3 Desaturate(float3 color, float saturation) { return lerp((float3)Avg3(color.r, color.g, color.b), color, saturation); }
float3 FastTonemap(float3 color) { return color / (sf_largest_channel(color) + 1.0); }
float4 FastTonemap(float4 color) { return float4(FastTonemap(color.rgb), color.a); }
float3 FastTonemapInvert(float3 color) { return color / (1.0 - sf_largest_channel(color)); }
float4 FastTonemapInvert(float4 color) { return float4(FastTonemapInvert(color.rgb), color.a); }

// Hue, saturation and value, each from 0 to 1.
float3 RgbToHsv(float3 rgb) {
    float value = sf_largest_channel(rgb);
    float chroma = value - Min3(rgb.r, rgb.g, rgb.b);
    float3 sextants = (rgb.gbr - rgb.brg) / (chroma + 1e-4 / 6.0) + float3(rgb.g < rgb.b ? 6.0 : 0.0, 2.0, 4.0);
    float sextant = value == rgb.r ? sextants.x : value == rgb.g ? sextants.y : sextants.z;
    return float3(sextant / 6.0, chroma / (value + 1e-4), value);
}

// From hue, saturation and value, each from 0 to 1.
float3 HsvToRgb(float3 hsv) {
    float3 pure = saturate(abs(frac(hsv.x + float3(3.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0);
    return hsv.z * lerp((float3)1.0, pure, hsv.y);
}

float RotateHue(float hue, float low, float high) {
    return hue < low ? hue + high : hue > high ? hue - high : hue;
}

float3 RGBToYCoCg(float3 rgb) {
    return mul(float3x3(0.25, 0.5, 0.25, 0.5, 0.0, -0.5, -0.25, 0.5, -0.25), rgb) + float3(0.0, 128.0, 128.0) / 255.0;
}

float3 YCoCgToRGB(float3 ycocg) {
    return mul(float3x3(1, 1, -1, 1, 0, 1, 1, -1, -1), ycocg - float3(0.0, 128.0, 128.0) / 255.0);
}

// The soft light blend mode of image editors.
float3 SoftLight(float3 base, float3 blend) {
    float3 darker = base * (2.0 * blend + base * (1.0 - 2.0 * blend));
    float3 lighter = sqrt(base) * (2.0 * blend - 1.0) + 2.0 * base * (1.0 - blend);
    return lerp(darker, lighter, step(0.5, blend));
}

// Hable's filmic curve, with the constants of Unity's Neutral mode.
floatN sf_neutral_curve(floatN x) {
    return (x * (0.2 * x + 0.0696) + 0.00544) / (x * (0.2 * x + 0.29) + 0.0816) - 0.02 / 0.3;
}

float3 NeutralTonemap(float3 color) {
    return sf_neutral_curve(color / sf_neutral_curve(5.3)) / sf_neutral_curve(5.3);
}

// Looks a colour up in a strip of square slices. `layout` is (1 / width, 1 / height, height - 1).
float3 ApplyLut2D(Texture2D strip, SamplerState state, float3 color, float3 layout) {
    float slice = floor(color.b * layout.z);
    float2 uv = (color.rg * layout.z + 0.5) * layout.xy + float2(slice * layout.y, 0.0);
    return lerp(strip.SampleLevel(state, uv, 0.0).rgb, strip.SampleLevel(state, uv + float2(layout.y, 0.0), 0.0).rgb,
                color.b * layout.z - slice);
}

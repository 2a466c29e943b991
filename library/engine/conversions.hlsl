// The conversions between Unity and Godot. Each is written here and nowhere else.

// Unity and Godot differ by a mirrored X axis.
[noinline] float3 sf_flip_x(float3 v) { return float3(-v.x, v.yz); }
[noinline] float4 sf_flip_x(float4 v) { return float4(-v.x, v.yzw); }

// Unity and Godot differ by a mirrored Z axis.
[noinline] float3 sf_flip_z(float3 v) { return float3(v.xy, -v.z); }
[noinline] float4 sf_flip_z(float4 v) { return float4(v.xy, -v.z, v.w); }

[inline] static const float4x4 sf_mirror_matrix =
    float4x4(sf_mirror(float4(1, 0, 0, 0)), 0, 1, 0, 0, sf_mirror(float4(0, 0, 1, 0)), 0, 0, 0, 1);

// V runs up in Unity and down in Godot.
[noinline] float2 sf_helper__flip_v(float2 v) { return float2(v.x, 1 - v.y); }

float2 sf_texture_coordinates(float2 uv) { return sf_flip_v(uv); }
float3 sf_texture_coordinates(float3 uv) { return float3(sf_flip_v(uv.xy), uv.z); }

[inline] float4 sf_fetch(Texture2D t, int2 at, int level)
{
    return sf_texel_fetch(t, int2(at.x, sf_texture_size(t, level).y - 1 - at.y), level);
}
[inline] float4 sf_fetch(Texture2DArray t, int3 at, int level)
{
    return sf_texel_fetch(t, int3(at.x, sf_texture_size(t, level).y - 1 - at.y, at.z), level);
}
[inline] float4 sf_fetch(Texture3D t, int3 at, int level)
{
    return sf_texel_fetch(t, int3(at.x, sf_texture_size(t, level).y - 1 - at.y, at.z), level);
}

// `mode` is a unity::Wrap, or -1 for the one that the uniform has.
[inline] floatN sf_wrapped(floatN uv, floatN size, int mode)
{
    floatN folded = mode == 0 ? frac(uv) : mode == 2 ? 1 - abs(frac(uv * 0.5) * 2 - 1) : mode == 3 ? abs(uv) : uv;
    return mode <= 0 ? folded : clamp(folded, 0.5 / size, 1 - 0.5 / size);
}
[inline] float2 sf_emulate_sampler(float2 uv, float2 size, int wrap_u, int wrap_v, bool snaps)
{
    float2 snapped = snaps ? (floor(uv * size) + 0.5) / size : uv;
    return wrap_u == wrap_v ? sf_wrapped(snapped, size, wrap_u)
                            : float2(sf_wrapped(snapped.x, size.x, wrap_u), sf_wrapped(snapped.y, size.y, wrap_v));
}
[inline] float3 sf_emulate_sampler(float3 uv, float2 size, int wrap_u, int wrap_v, bool snaps)
{
    return float3(sf_emulate_sampler(uv.xy, size, wrap_u, wrap_v, snaps), uv.z);
}

// A normal map holds X and Y; Z follows from them.
[noinline] float3 sf_helper__unpack_normal(float3 texel)
{
    float2 xy = texel.xy * 2 - 1;
    return float3(xy, sqrt(1 - saturate(dot(xy, xy))));
}
// Unity keeps X in red or in alpha, with 1 in the other.
[noinline] float3 sf_helper__unpack_normal(float4 texel)
{
    return sf_helper__unpack_normal(float3(texel.r * texel.a, texel.gb));
}
float4 sf_normal_texel(float4 texel) { return float4(texel.rgb, 1); }
[inline] float4 sf_packed_normal_texel(float4 texel) { return float4(1, texel.g, 1, texel.r); }

[noinline] float3 sf_srgb_to_linear(float3 c) { return c < 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4); }
[noinline] float3 sf_linear_to_srgb(float3 c) { return c < 0.0031308 ? c * 12.92 : 1.055 * pow(c, 1 / 2.4) - 0.055; }
[noinline] float4 sf_srgb_to_linear(float4 c) { return float4(sf_srgb_to_linear(c.rgb), c.a); }
[noinline] float4 sf_linear_to_srgb(float4 c) { return float4(sf_linear_to_srgb(c.rgb), c.a); }

// Unity's sRGB curve, which above 1 is a plain power.
[noinline] floatN sf_gamma_to_linear(floatN c)
{
    return c < 0.04045 ? c / 12.92 : c < 1 ? pow((c + 0.055) / 1.055, 2.4) : pow(c, 2.2);
}
[inline] floatN sf_gamma_property(floatN stored)
{
#ifdef UNITY_COLORSPACE_GAMMA
    return stored;
#else
    return sf_gamma_to_linear(stored);
#endif
}
[inline] float4 sf_gamma_color_property(float4 stored) { return float4(sf_gamma_property(stored.rgb), stored.a); }

// A light's linear colour, as the project's shaders saw it; and the reverse, for their results.
[inline] float3 sf_to_working_space(float3 c)
{
#ifdef UNITY_COLORSPACE_GAMMA
    return sf_linear_to_srgb(c);
#else
    return c;
#endif
}
[inline] float3 sf_from_working_space(float3 c)
{
#ifdef UNITY_COLORSPACE_GAMMA
    return sf_srgb_to_linear(c);
#else
    return c;
#endif
}

// In a linear project Godot decodes what has the hint source_color, except on Compatibility.
[inline] float4 sf_color_texel(float4 texel)
{
#ifdef UNITY_COLORSPACE_GAMMA
    return texel;
#else
    return sf_read_color(texel);
#endif
}
float4 sf_color_property(float4 stored) { return sf_color_texel(stored); }
[inline] float4 sf_screen_texel(float4 texel)
{
#ifdef UNITY_COLORSPACE_GAMMA
    return sf_linear_to_srgb(sf_read_color(texel));
#else
    return sf_read_color(texel);
#endif
}
float4 sf_depth_texel(float4 texel) { return float4(texel.r, 0, 0, 1); }

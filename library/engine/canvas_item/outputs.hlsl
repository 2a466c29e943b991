// What a canvas item writes. The canvas holds sRGB values, so a linear project's shader decodes and encodes them.

[builtin("vertex")] float4 godot_CLIP_POSITION;
[builtin("fragment")] float4 godot_COLOR;
[builtin("fragment")] float3 godot_NORMAL;

[inline] float4 sf_color_texel(float4 texel)
{
#ifdef UNITY_COLORSPACE_GAMMA
    return texel;
#else
    return sf_srgb_to_linear(texel);
#endif
}
float4 sf_screen_texel(float4 texel) { return sf_color_texel(texel); }
[inline] float3 sf_godot_color(float3 c)
{
#ifdef UNITY_COLORSPACE_GAMMA
    return c;
#else
    return sf_linear_to_srgb(c);
#endif
}

void sf_set_position_os(float3 p) { godot_VERTEX = sf_to_pixels(p).xy; }
void sf_set_normal_os(float3 n) {}
void sf_set_tangent_os(float3 t) {}
void sf_set_clip_position(float4 p) { godot_CLIP_POSITION = sf_godot_clip(p); }
void sf_set_godot_vertex(float3 p) { godot_VERTEX = p.xy; }
void sf_set_any_position(float4 p)
{
    float4x4 to_clip = mul(transpose(godot_SCREEN_MATRIX), mul(transpose(godot_CANVAS_MATRIX), transpose(godot_MODEL_MATRIX)));
    godot_VERTEX = mul(sf_inverse(to_clip), float4(p.xy / p.w, 0, 1)).xy;
}
void sf_cover_screen() {}

// Godot's 2D lights multiply all of COLOR.
static float3 sf_albedo = 0;
[feature("lit")] void sf_set_albedo(float3 albedo) { sf_albedo = albedo; }
void sf_set_albedo_and_specular(float3 albedo, float3 specular) { sf_set_albedo(albedo); }
void sf_set_metallic(float metallic) {}
void sf_set_smoothness(float smoothness) {}
void sf_set_occlusion(float occlusion) {}
void sf_set_reflectance(float amount) {}
void sf_set_no_specular() {}
void sf_set_clear_coat(float mask, float smoothness) {}
void sf_set_normal_ts(float3 n) { godot_NORMAL = normalize(float3(n.x, -n.y, n.z)); }
void sf_set_normal_ws(float3 n) { sf_set_normal_ts(float3(n.xy, -n.z)); }
void sf_keep_mesh_normal() {}
void sf_set_depth(float depth) {}
void sf_offset_depth(float factor, float units) {}
void sf_set_glow(float3 color) { sf_albedo = color; }

static float3 sf_encoded = 0;
static float sf_alpha = 1;
void sf_set_shaded(float3 color) { sf_encoded = sf_godot_color(sf_albedo + color); }
void sf_set_factor(float3 factor) { sf_set_shaded(factor); }
// The colour itself is encoded, and not its product with alpha.
void sf_set_premultiplied(float3 color, float alpha)
{
#ifdef UNITY_COLORSPACE_GAMMA
    sf_set_shaded(color);
#else
    float coverage = alpha > 0 ? alpha : 1;
    sf_encoded = sf_godot_color((sf_albedo + color) / coverage) * coverage;
#endif
}
void sf_set_alpha(float alpha) { sf_alpha = alpha; }
void sf_finish() { godot_COLOR = float4(sf_encoded, sf_alpha); }
float3 sf_lit_by_godot(float3 nothing) { return 0; }

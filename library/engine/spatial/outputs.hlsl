// What a spatial shader writes. The outputs that Godot lacks stand in until a pass has looked at what they are given.

[builtin("vertex")] float4 godot_CLIP_POSITION;
[builtin("fragment")] float3 godot_TANGENT_NORMAL;
[builtin("fragment")] float3 godot_AMBIENT_FACTOR;
[builtin("fragment")] float3 godot_GLOW;

[builtin("fragment")] float3 godot_ALBEDO;
[builtin("fragment")] float3 godot_EMISSION;
[builtin("fragment")] float3 godot_NORMAL_MAP;
[builtin("fragment")] float godot_ALPHA;
[builtin("fragment")] float godot_METALLIC;
[builtin("fragment")] float godot_ROUGHNESS;
[builtin("fragment")] float godot_SPECULAR;
[builtin("fragment")] float godot_AO;
[builtin("fragment")] float godot_CLEARCOAT;
[builtin("fragment")] float godot_CLEARCOAT_ROUGHNESS;
[builtin("fragment")] float godot_DEPTH;
[builtin("anywhere")] float godot_MULTIPLY_SCALE;

void sf_set_position_os(float3 p) { godot_object__VERTEX = sf_mirror(p); }
void sf_set_normal_os(float3 n) { godot_object__NORMAL = sf_mirror(n); }
void sf_set_tangent_os(float3 t) { godot_object__TANGENT = sf_mirror(t); }
void sf_set_clip_position(float4 p) { godot_CLIP_POSITION = sf_godot_clip(p); }
void sf_set_godot_vertex(float3 p) { godot_object__VERTEX = p; }
void sf_set_any_position(float4 p) { godot_POSITION = p; }
// Godot lights and shadows the place that VERTEX names, wherever POSITION puts it.
void sf_follow_position()
{
    float4 view = mul(transpose(godot_INV_PROJECTION_MATRIX), godot_POSITION);
    float4 world = mul(transpose(godot_INV_VIEW_MATRIX), view / view.w);
    godot_object__VERTEX = mul(transpose(sf_inverse(godot_MODEL_MATRIX)), world).xyz;
}
// The host is a 2 by 2 QuadMesh.
void sf_cover_screen() { godot_POSITION = float4(godot_object__VERTEX.x, -godot_object__VERTEX.y, 1, 1); }
void sf_hide_vertex(bool in_shadows) { if (godot_IN_SHADOW_PASS == in_shadows) godot_object__VERTEX = 0; }
void sf_hide_position(bool in_shadows) { if (godot_IN_SHADOW_PASS == in_shadows) godot_POSITION = float4(0, 0, 0, 1); }
void sf_rebuild_binormal()
{
    float3 across = cross(godot_object__NORMAL, godot_object__TANGENT);
    godot_object__BINORMAL = dot(across, godot_object__BINORMAL) < 0 ? -across : across;
}

float3 sf_godot_color(float3 c) { return sf_write_color(sf_from_working_space(c)); }

[feature("lit")] void sf_set_albedo(float3 albedo) { godot_ALBEDO = sf_godot_color(albedo); }
void sf_tint_albedo(float3 tint) { godot_ALBEDO = sf_write_color(sf_read_color(godot_ALBEDO) * tint); }
void sf_set_metallic(float metallic) { godot_METALLIC = metallic; }
void sf_set_smoothness(float smoothness) { godot_ROUGHNESS = 1 - smoothness; }
void sf_set_occlusion(float occlusion) { godot_AO = occlusion; }
void sf_set_reflectance(float amount) { godot_SPECULAR = amount; }
[feature("no_specular")] [feature("lambert")] void sf_set_no_specular() { godot_SPECULAR = 0; }
void sf_set_clear_coat(float mask, float smoothness)
{
    godot_CLEARCOAT = mask;
    godot_CLEARCOAT_ROUGHNESS = 1 - smoothness;
}
// Godot reflects 0.16 * SPECULAR^2 off a dielectric and ALBEDO off a metal. A specular colour above the first is made
// up by mixing in the second.
[feature("lit")] [approximate("specular-workflow")] void sf_set_albedo_and_specular(float3 albedo, float3 specular)
{
    float3 reflectance = sf_from_working_space(specular);
    float strength = max(reflectance.r, max(reflectance.g, reflectance.b));
    float3 diffuse = sf_from_working_space(albedo) * (1 - strength);
    float3 base = diffuse + max(reflectance - 0.04, 0);
    float metallic = saturate((strength - 0.04) / max(max(base.r, max(base.g, base.b)), 0.0001));
    godot_ALBEDO = sf_write_color(base);
    godot_METALLIC = metallic;
    godot_SPECULAR = sqrt(min(strength, 0.04) / 0.16);
}

[feature("normal")] void sf_set_normal_ws(float3 n) { godot_NORMAL = normalize(mul((float3x3)unity_MatrixV, n)); }
[feature("normal")] void sf_set_normal_ts(float3 n) { godot_TANGENT_NORMAL = n; }
void sf_keep_mesh_normal() { godot_NORMAL = sf_normal_in_view; }
void sf_set_normal_map(float3 texel) { godot_NORMAL_MAP = texel; }
void sf_set_any_tangent_normal(float3 n)
{
    godot_NORMAL = normalize(mul(n, float3x3(godot_TANGENT, godot_BINORMAL, sf_normal_in_view)));
}

void sf_set_depth(float depth) { godot_DEPTH = depth; }
// One unit is the step of a 24-bit depth buffer, or of a float one near the camera.
void sf_offset_depth(float factor, float units)
{
    float depth = godot_FRAGCOORD.z;
    godot_DEPTH = depth - factor * max(abs(ddx(depth)), abs(sf_ddy_down(depth))) - units * 0.00000012;
}
[note("alpha-to-coverage")] void sf_alpha_to_coverage(float alpha) { clip(alpha - 0.5); }

void sf_set_shaded(float3 color) { godot_SHADED = sf_from_working_space(color); }
void sf_set_premultiplied(float3 color, float alpha) { sf_set_shaded(color); }
void sf_set_factor(float3 factor) { godot_SHADED = sf_from_working_space(factor) * godot_MULTIPLY_SCALE; }
void sf_set_glow(float3 color) { godot_GLOW = color; }
void sf_set_alpha(float alpha) { godot_ALPHA = alpha; }
void sf_finish() {}

void sf_set_unshaded_color(float3 color) { godot_ALBEDO = sf_write_color(color); }
void sf_set_emission(float3 color) { godot_EMISSION = sf_write_color(color); }
void sf_set_ambient_factor(float3 factor)
{
    godot_ALBEDO = sf_write_color(factor);
    godot_SPECULAR = 0;
}

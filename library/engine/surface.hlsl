// What the wrapper of a surface shader calls.

// The wrapper sets this once it has seen the surface function.
static bool sf_surface_writes_normal = false;

float3 sf_tangent_to_world(float3 v) { return mul(v, float3x3(sf_tangent_ws, sf_bitangent_ws, sf_interpolated_normal_ws)); }
float3 sf_world_to_tangent(float3 v) { return mul(float3x3(sf_tangent_ws, sf_bitangent_ws, sf_interpolated_normal_ws), v); }

#define INTERNAL_DATA
#define WorldNormalVector(data, normal) sf_surface_normal_ws(normal)
#define WorldReflectionVector(data, normal) sf_surface_reflection_ws(data.worldRefl, normal)
float3 sf_surface_normal_ws(float3 normal) { return sf_surface_writes_normal ? sf_tangent_to_world(normal) : normal; }
float3 sf_surface_reflection_ws(float3 given, float3 normal)
{
    return sf_surface_writes_normal ? reflect(given, sf_tangent_to_world(normal)) : given;
}

UnityGI sf_surface_gi()
{
    UnityGI gi = 0;
    gi.light.color = sf_light_color;
    gi.light.dir = sf_light_direction;
    return gi;
}
UnityGIInput sf_surface_gi_input()
{
    UnityGIInput data = 0;
    data.light = sf_surface_gi().light;
    data.worldPos = sf_position_ws;
    data.worldViewDir = sf_view_direction_ws;
    data.atten = sf_light_attenuation;
    return data;
}

void sf_light_standard(float3 albedo, float metallic, float smoothness, float occlusion)
{
    sf_set_albedo(albedo);
    sf_set_metallic(metallic);
    sf_set_smoothness(smoothness);
    sf_set_occlusion(occlusion);
}
void sf_light_standard_specular(float3 albedo, float3 specular, float smoothness, float occlusion)
{
    sf_set_albedo_and_specular(albedo, specular);
    sf_set_smoothness(smoothness);
    sf_set_occlusion(occlusion);
}
void sf_light_lambert(float3 albedo)
{
    sf_set_albedo(albedo);
    sf_set_no_specular();
}
// A Blinn-Phong exponent n has about the highlight of roughness (2 / (n + 2))^(1/4).
[approximate("blinn-phong")] void sf_light_blinn_phong(float3 albedo, float power, float3 specular)
{
    sf_set_albedo(albedo);
    sf_set_smoothness(1 - pow(2 / (power * 128 + 2), 0.25));
    sf_set_reflectance(max(specular.r, max(specular.g, specular.b)));
}

// Unity's lights. The lighting pass replaces each stand-in by its value in one of the sets below.

[builtin("unity")] float3 godot_light_direction;
[builtin("unity")] float3 godot_light_color;
[builtin("unity")] float godot_light_attenuation;
[builtin("unity")] int godot_additional_light_count;
[builtin("unity")] float3 godot_additional_light_direction;
[builtin("unity")] float3 godot_additional_light_color;
[builtin("unity")] float godot_additional_light_attenuation;

static const float3 sf_light_direction = godot_light_direction;
static const float3 sf_light_color = godot_light_color;
static const float sf_light_attenuation = godot_light_attenuation;
static const int sf_additional_light_count = godot_additional_light_count;
static const float3 sf_additional_light_direction = godot_additional_light_direction;
static const float3 sf_additional_light_color = godot_additional_light_color;
static const float sf_additional_light_attenuation = godot_additional_light_attenuation;

// No built-in reads a reflection probe or the sky.
[approximate("reflection-probe")] float3 sf_reflection(float3 direction, float roughness) { return sf_ambient(direction); }

// In fragment(), with no light.
static const float3 sf_dark__light_direction = float3(0, 1, 0);
static const float3 sf_dark__light_color = 0;
static const float sf_dark__light_attenuation = 1;
static const int sf_dark__additional_light_count = 0;
static const float3 sf_dark__additional_light_direction = float3(0, 1, 0);
static const float3 sf_dark__additional_light_color = 0;
static const float sf_dark__additional_light_attenuation = 0;

// In light(), where the light at hand is the one that the code is written for.
[builtin("light")] float3 godot_LIGHT;
[builtin("light")] float3 godot_LIGHT_COLOR;
[builtin("light")] float godot_ATTENUATION;
[builtin("light")] bool godot_LIGHT_IS_DIRECTIONAL;
[builtin("light")] float3 godot_DIFFUSE_LIGHT;
[builtin("light")] float3 godot_SPECULAR_LIGHT;

static const float3 sf_lamp__light_direction = sf_view_to_world(godot_LIGHT);
static const float3 sf_lamp__light_color = sf_to_working_space(godot_LIGHT_COLOR / 3.14159265359);
static const float sf_lamp__light_attenuation = godot_ATTENUATION;
static const int sf_lamp__additional_light_count = 0;
static const float3 sf_lamp__additional_light_direction = sf_dark__additional_light_direction;
static const float3 sf_lamp__additional_light_color = 0;
static const float sf_lamp__additional_light_attenuation = 0;

// In light(), for code that handles both the main light and the others.
static const bool sf_is_main_light = godot_LIGHT_IS_DIRECTIONAL && godot_DIFFUSE_LIGHT.r == 0;
static const float3 sf_either__light_direction = sf_is_main_light ? sf_lamp__light_direction : sf_dark__light_direction;
static const float3 sf_either__light_color = sf_is_main_light ? sf_lamp__light_color : 0;
static const float sf_either__light_attenuation = sf_is_main_light ? godot_ATTENUATION : 1;
static const int sf_either__additional_light_count = !sf_is_main_light;
static const float3 sf_either__additional_light_direction = sf_lamp__light_direction;
static const float3 sf_either__additional_light_color = sf_lamp__light_color;
static const float sf_either__additional_light_attenuation = godot_ATTENUATION;

static const bool sf_is_in_light_range = godot_LIGHT_IS_DIRECTIONAL || godot_ATTENUATION > 0;
void sf_mark_main_light() { if (godot_LIGHT_IS_DIRECTIONAL) godot_DIFFUSE_LIGHT.r = 0.0001; }
// The stand-in direction may give NaN where no real light does, and max() turns that into 0.
float3 sf_unlit_color(float3 color) { return max(color, 0); }
float3 sf_less(float3 color, float3 unlit) { return color - unlit; }
float3 sf_less_for_main_light(float3 color, float3 unlit) { return color - (sf_is_main_light ? unlit : 0); }
// SPECULAR_LIGHT is added as it is, where DIFFUSE_LIGHT would be multiplied by ALBEDO.
void sf_add_light(float3 color) { godot_SPECULAR_LIGHT += color; }

// From the global uniforms that lighting.gd sets.
float4 shaderferry_light_direction = float4(0, 1, 0, 0);
float4 shaderferry_light_color = float4(1, 1, 1, 1);
float4 shaderferry_ambient_up = float4(0.2, 0.2, 0.2, 1);
float4 shaderferry_ambient_side = float4(0.2, 0.2, 0.2, 1);
float4 shaderferry_ambient_down = float4(0.2, 0.2, 0.2, 1);

static const float3 sf_scripted__light_direction = sf_mirror(shaderferry_light_direction.xyz);
static const float3 sf_scripted__light_color = sf_to_working_space(shaderferry_light_color.rgb);
static const float sf_scripted__light_attenuation = 1;
static const int sf_scripted__additional_light_count = 0;
static const float3 sf_scripted__additional_light_direction = sf_dark__additional_light_direction;
static const float3 sf_scripted__additional_light_color = 0;
static const float sf_scripted__additional_light_attenuation = 0;

[noinline] float3 sf_scripted_ambient(float3 normal)
{
    float3 pole = normal.y > 0 ? shaderferry_ambient_up.rgb : shaderferry_ambient_down.rgb;
    return sf_to_working_space(lerp(shaderferry_ambient_side.rgb, pole, min(abs(normal.y), 1)));
}

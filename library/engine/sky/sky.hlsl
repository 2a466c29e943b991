// A skybox is a sphere around a camera at the origin, whose vertex function runs for each pixel.

[builtin("fragment")] float3 godot_EYEDIR;
[builtin("fragment")] float3 godot_COLOR;
[builtin("fragment")] float2 godot_SCREEN_UV;
[builtin("fragment")] float4 godot_FRAGCOORD;
[builtin("fragment")] float3 godot_POSITION;
[builtin("fragment")] bool godot_LIGHT0_ENABLED;
[builtin("fragment")] float3 godot_LIGHT0_DIRECTION;
[builtin("fragment")] float3 godot_LIGHT0_COLOR;
[builtin("fragment")] float godot_LIGHT0_ENERGY;

static const float4x4 unity_ObjectToWorld = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
static const float4x4 unity_WorldToObject = unity_ObjectToWorld;
static const float3 _WorldSpaceCameraPos = 0;
static const float sf_handedness = 1;
static const bool sf_is_orthographic = false;
static const bool sf_is_front_face = true;

// A sky shader knows neither where the camera looks nor its lens.
[caveat("sky-camera")] static const float4x4 sf_unknown_camera = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);
static const float4x4 unity_MatrixV = sf_unknown_camera;
static const float4x4 unity_MatrixInvV = sf_unknown_camera;
static const float4x4 sf_camera_projection = sf_unknown_camera;
static const float4x4 glstate_matrix_projection = sf_unknown_camera;
static const float4x4 unity_MatrixInvP = sf_unknown_camera;
static const float sf_near = 0.3;
static const float sf_far = 1000;
[feature("3d")] float sf_eye_depth(float depth) { return sf_far; }

static const float3 sf_position_os = sf_mirror(godot_EYEDIR);
static const float3 sf_position_ws = sf_position_os;
static const float3 sf_position_vs = mul((float3x3)unity_MatrixV, sf_position_ws);
static const float3 sf_normal_os = -sf_position_os;
static const float3 sf_normal_ws = sf_normal_os;
static const float3 sf_interpolated_normal_ws = sf_normal_os;
static const float3 sf_normal_vs = float3(0, 0, 1);
static const float3 sf_tangent_os = float3(1, 0, 0);
static const float3 sf_tangent_ws = sf_tangent_os;
static const float3 sf_bitangent_os = float3(0, 1, 0);
static const float3 sf_bitangent_ws = sf_bitangent_os;
static const float sf_tangent_sign = -1;
static const float3 sf_view_direction_ws = -sf_position_ws;
static const float2 sf_screen_uv = sf_flip_v(godot_SCREEN_UV);
static const float2 sf_screen_pixel_size = fwidth(godot_SCREEN_UV);
static const float2 sf_screen_size = 1 / sf_screen_pixel_size;
static const float4 sf_screen_position = float4(sf_screen_uv, 0, 1);
static const float4 sf_pixel_position = float4(sf_screen_uv * sf_screen_size, 0, 1);

// Unity's skybox mesh has the direction in its first UV set.
static const float4 sf_uv0 = float4(sf_position_os, 1);
static const float4 sf_uv1 = float4(0, 0, 0, 1);
static const float4 sf_uv2 = sf_uv1;
static const float4 sf_uv3 = sf_uv1;
static const float4 sf_vertex_color = 1;
static const uint sf_vertex_id = 0;
static const uint sf_instance_id = 0;

static const float3 sf_light_direction = godot_LIGHT0_ENABLED ? sf_mirror(godot_LIGHT0_DIRECTION) : float3(0, 1, 0);
static const float3 sf_light_color =
    godot_LIGHT0_ENABLED ? sf_to_working_space(sf_read_color(godot_LIGHT0_COLOR) * godot_LIGHT0_ENERGY) : 0;
static const float sf_light_attenuation = 1;
static const int sf_additional_light_count = 0;
[feature("3d")] float3 sf_ambient(float3 normal) { return 0; }
[feature("3d")] float3 sf_reflection(float3 direction, float roughness) { return 0; }
[feature("3d")] void sf_set_albedo(float3 albedo) {}

static bool sf_is_discarded = false;
[approximate("sky-discard")] [inline] void sf_discard() { sf_is_discarded = true; }
#define discard sf_discard()

void sf_set_position_os(float3 p) {}
void sf_set_depth(float depth) {}
void sf_offset_depth(float factor, float units) {}
void sf_set_shaded(float3 color) { godot_COLOR = sf_write_color(sf_from_working_space(sf_is_discarded ? 0 : color)); }
void sf_set_alpha(float alpha) {}
void sf_finish() {}
float3 sf_lit_by_godot(float3 nothing) { return 0; }

// A canvas item as Unity's flat sprite or UI mesh: Y up, facing -Z, and measured in units where Godot has pixels.

[builtin("vertex")] float4x4 godot_MODEL_MATRIX;
[builtin("vertex")] float4x4 godot_CANVAS_MATRIX;
[builtin("vertex")] float4x4 godot_SCREEN_MATRIX;
[builtin("vertex")] float2 godot_VERTEX;
[builtin("vertex")] float4 godot_tint__COLOR;
[builtin("vertex")] int godot_VERTEX_ID;
[builtin("vertex")] int godot_INSTANCE_ID;
[builtin("vertex fragment interpolated")] float2 godot_UV;
[builtin("vertex fragment interpolated")] float2 godot_TEXTURE_PIXEL_SIZE;
[builtin("fragment")] Texture2D godot_TEXTURE;
[builtin("fragment")] float4 godot_FRAGCOORD;
[builtin("fragment")] float2 godot_SCREEN_UV;
[builtin("fragment")] float2 godot_SCREEN_PIXEL_SIZE;

static const float sf_pixels_per_unit =
#ifdef SF_UI
    1
#else
    100
#endif
    ;

// Godot's canvas is in pixels with Y down, and Unity's world in units with Y up.
[noinline] float3 sf_helper__from_pixels(float3 p) { return float3(p.x, -p.y, p.z) / sf_pixels_per_unit; }
[noinline] float4 sf_helper__from_pixels(float4 p) { return float4(float3(p.x, -p.y, p.z) / sf_pixels_per_unit, p.w); }
[noinline] float3 sf_helper__to_pixels(float3 p) { return float3(p.x, -p.y, p.z) * sf_pixels_per_unit; }
[noinline] float4 sf_helper__to_pixels(float4 p) { return float4(float3(p.x, -p.y, p.z) * sf_pixels_per_unit, p.w); }
static const float4x4 sf_from_pixels_matrix =
    float4x4(1 / sf_pixels_per_unit, 0, 0, 0, 0, -1 / sf_pixels_per_unit, 0, 0, 0, 0, 1 / sf_pixels_per_unit, 0, 0, 0, 0, 1);
static const float4x4 sf_to_pixels_matrix =
    float4x4(sf_pixels_per_unit, 0, 0, 0, 0, -sf_pixels_per_unit, 0, 0, 0, 0, sf_pixels_per_unit, 0, 0, 0, 0, 1);

// Unity's clip space has Y up, and Godot's has Y down.
[noinline] float4 sf_helper__unity_clip(float4 p) { return float4(p.x, -p.y, p.zw); }
[noinline] float4 sf_helper__godot_clip(float4 p) { return float4(p.x, -p.y, p.zw); }
static const float4x4 sf_unity_clip_matrix = float4x4(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
static const float4x4 sf_godot_clip_matrix = sf_unity_clip_matrix;

// An image effect that asks where the camera is needs the 3D one.
[feature("camera")] static const float4x4 sf_canvas_view = mul(sf_from_pixels(), mul(transpose(godot_CANVAS_MATRIX), sf_to_pixels()));
static const float4x4 unity_ObjectToWorld = mul(sf_from_pixels(), mul(transpose(godot_MODEL_MATRIX), sf_to_pixels()));
static const float4x4 unity_WorldToObject = mul(sf_from_pixels(), mul(transpose(sf_inverse(godot_MODEL_MATRIX)), sf_to_pixels()));
static const float4x4 unity_MatrixV = sf_canvas_view;
[feature("camera")] static const float4x4 unity_MatrixInvV =
    mul(sf_from_pixels(), mul(transpose(sf_inverse(godot_CANVAS_MATRIX)), sf_to_pixels()));
[feature("camera")] static const float4x4 sf_camera_projection = mul(sf_unity_clip(), mul(transpose(godot_SCREEN_MATRIX), sf_to_pixels()));
static const float4x4 glstate_matrix_projection = sf_camera_projection;
[feature("camera")] static const float4x4 unity_MatrixInvP =
    mul(sf_from_pixels(), mul(transpose(sf_inverse(godot_SCREEN_MATRIX)), sf_godot_clip()));

// Where Unity's 2D camera stands by default.
static const float3 _WorldSpaceCameraPos = float3(mul(unity_MatrixInvV, mul(unity_MatrixInvP, float4(0, 0, 0, 1))).xy, -10);
static const float2 sf_screen_pixel_size =
    godot_IN_VERTEX ? abs(float2(godot_SCREEN_MATRIX[0][0], godot_SCREEN_MATRIX[1][1])) / 2 : godot_SCREEN_PIXEL_SIZE;
static const float2 sf_screen_size = 1 / sf_screen_pixel_size;
static const float4 sf_sprite_texel_size = float4(godot_TEXTURE_PIXEL_SIZE, 1 / godot_TEXTURE_PIXEL_SIZE);
static const bool sf_is_orthographic = true;
static const bool sf_is_front_face = true;
static const float sf_handedness = 1;
[feature("camera")] static const float sf_near = 0.3;
[feature("camera")] static const float sf_far = 1000;
[feature("3d")] float sf_eye_depth(float depth) { return lerp(sf_far, sf_near, depth); }
[feature("3d")] float3 sf_scene_normal_ws(float2 uv) { return sf_normal_ws; }

static const float3 sf_position_os =
#ifdef SF_IMAGE_EFFECT
    float3(sf_flip_v(godot_UV), 0)
#else
    sf_from_pixels(float3(godot_VERTEX, 0))
#endif
    ;
static const float3 sf_normal_os = float3(0, 0, -1);
static const float3 sf_tangent_os = float3(1, 0, 0);
static const float3 sf_bitangent_os = float3(0, 1, 0);
static const float sf_tangent_sign = -1;
static const float3 sf_position_ws = mul(unity_ObjectToWorld, float4(sf_position_os, 1)).xyz;
static const float3 sf_position_vs = float3(sf_position_ws.xy - _WorldSpaceCameraPos.xy, -10);
static const float3 sf_normal_ws = sf_normal_os;
static const float3 sf_interpolated_normal_ws = sf_normal_os;
static const float3 sf_normal_vs = float3(0, 0, 1);
static const float3 sf_tangent_ws = sf_tangent_os;
static const float3 sf_bitangent_ws = sf_bitangent_os;
static const float3 sf_view_direction_ws = sf_normal_os;

static const float2 sf_screen_uv =
    godot_IN_VERTEX ? mul(unity_MatrixVP, float4(sf_position_ws, 1)).xy * 0.5 + 0.5 : sf_flip_v(godot_SCREEN_UV);
static const float4 sf_screen_position = float4(sf_screen_uv, 0, 1);
static const float4 sf_pixel_position = float4(sf_screen_uv * sf_screen_size, 0, 1);

// A canvas item has one UV set.
[caveat("canvas-uv")] static const float2 sf_missing_uv = float2(0, 0);
[inline] static const float4 sf_uv0 = sf_unity_uv(godot_UV);
static const float4 sf_uv1 = float4(sf_missing_uv, 0, 1);
static const float4 sf_uv2 = sf_uv1;
static const float4 sf_uv3 = sf_uv1;
static const float4 sf_uv4 = sf_uv1;
static const float4 sf_uv5 = sf_uv1;
static const float4 sf_uv6 = sf_uv1;
static const float4 sf_uv7 = sf_uv1;
// In fragment() COLOR has the texture in it already, so the tint comes from vertex().
static const float4 sf_vertex_color = sf_color_texel(godot_tint__COLOR);
static const float4 sf_bone_weights = 0;
static const uint sf_vertex_id = godot_VERTEX_ID;
static const uint sf_instance_id = godot_INSTANCE_ID;

[feature("3d")] static const float3 sf_light_direction = sf_normal_os;
[feature("3d")] static const float3 sf_light_color = 1;
static const float sf_light_attenuation = 1;
static const int sf_additional_light_count = 0;
static const float3 sf_additional_light_direction = sf_normal_os;
static const float3 sf_additional_light_color = 0;
static const float sf_additional_light_attenuation = 0;
[feature("3d")] float3 sf_ambient(float3 normal) { return 1; }
[feature("3d")] float3 sf_reflection(float3 direction, float roughness) { return 1; }

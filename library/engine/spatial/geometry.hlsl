// The mesh and the camera of a spatial shader, in Unity's conventions.

[builtin("vertex fragment light")] float4x4 godot_MODEL_MATRIX;
[builtin("vertex fragment light")] float4x4 godot_VIEW_MATRIX;
[builtin("vertex fragment light")] float4x4 godot_INV_VIEW_MATRIX;
[builtin("vertex fragment light")] float4x4 godot_PROJECTION_MATRIX;
[builtin("vertex fragment light")] float4x4 godot_INV_PROJECTION_MATRIX;
[builtin("vertex fragment")] float3x3 godot_MODEL_NORMAL_MATRIX;
[builtin("vertex fragment light")] float2 godot_VIEWPORT_SIZE;
[builtin("vertex fragment")] int godot_VIEW_INDEX;
[builtin("vertex fragment")] float3 godot_CAMERA_POSITION_WORLD;
[builtin("anywhere")] float godot_CLIP_SPACE_FAR;
[builtin("anywhere")] bool godot_IN_SHADOW_PASS;

// In object space. The fragment stage gets these as the vertex stage left them.
[builtin("vertex")] float3 godot_object__VERTEX;
[builtin("vertex")] float3 godot_object__NORMAL;
[builtin("vertex")] float3 godot_object__TANGENT;
[builtin("vertex")] float3 godot_object__BINORMAL;
[builtin("vertex")] float4 godot_POSITION;
[builtin("vertex")] float4 godot_CUSTOM0;
[builtin("vertex")] float4 godot_CUSTOM1;
[builtin("vertex")] float4 godot_CUSTOM2;
[builtin("vertex")] float4 godot_BONE_WEIGHTS;
[builtin("vertex")] int godot_VERTEX_ID;
[builtin("vertex")] int godot_INSTANCE_ID;
[builtin("vertex fragment light interpolated")] float2 godot_UV;
[builtin("vertex fragment light interpolated")] float2 godot_UV2;
[builtin("vertex fragment interpolated")] float4 godot_COLOR;

// In view space.
[builtin("fragment")] float3 godot_VERTEX;
[builtin("fragment light")] float3 godot_NORMAL;
[builtin("fragment")] float3 godot_TANGENT;
[builtin("fragment")] float3 godot_BINORMAL;
[builtin("fragment")] float3 godot_LIGHT_VERTEX;
[builtin("fragment light")] float4 godot_FRAGCOORD;
[builtin("fragment light")] float2 godot_SCREEN_UV;
[builtin("fragment")] bool godot_FRONT_FACING;

// Unity's clip space has Y up, and depth from 1 (near) to 0 on every renderer.
[noinline] float4 sf_helper__unity_clip(float4 p)
{
    return float4(p.x, -p.y, (p.z - godot_CLIP_SPACE_FAR * p.w) / (1 - godot_CLIP_SPACE_FAR), p.w);
}
// Godot's clip space has Y down, and a far plane that depends on the renderer.
[noinline] float4 sf_helper__godot_clip(float4 p)
{
    return float4(p.x, -p.y, p.z + godot_CLIP_SPACE_FAR * (p.w - p.z), p.w);
}
static const float4x4 sf_unity_clip_matrix = float4x4(
    1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1 / (1 - godot_CLIP_SPACE_FAR), godot_CLIP_SPACE_FAR / (godot_CLIP_SPACE_FAR - 1), 0, 0, 0, 1);
static const float4x4 sf_godot_clip_matrix =
    float4x4(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1 - godot_CLIP_SPACE_FAR, godot_CLIP_SPACE_FAR, 0, 0, 0, 1);

// Godot's matrices are held by columns and HLSL's by rows, hence each transpose().
static const float4x4 unity_ObjectToWorld = mul(sf_mirror(), mul(transpose(godot_MODEL_MATRIX), sf_mirror()));
static const float4x4 unity_WorldToObject = mul(sf_mirror(), mul(transpose(sf_inverse(godot_MODEL_MATRIX)), sf_mirror()));
static const float4x4 unity_MatrixV = mul(transpose(godot_VIEW_MATRIX), sf_mirror());
static const float4x4 unity_MatrixInvV = mul(sf_mirror(), transpose(godot_INV_VIEW_MATRIX));
static const float4x4 sf_camera_projection = mul(sf_unity_clip(), transpose(godot_PROJECTION_MATRIX));
static const float4x4 glstate_matrix_projection = sf_camera_projection;
static const float4x4 unity_MatrixInvP = mul(transpose(godot_INV_PROJECTION_MATRIX), sf_godot_clip());

static const float3 _WorldSpaceCameraPos = sf_mirror(godot_CAMERA_POSITION_WORLD);
static const float2 sf_screen_size = godot_VIEWPORT_SIZE;
[inline] static const float2 sf_screen_pixel_size = 1 / godot_VIEWPORT_SIZE;
static const bool sf_is_orthographic = godot_PROJECTION_MATRIX[3][3] != 0;
static const float sf_handedness = sign(determinant((float3x3)godot_MODEL_MATRIX));

// The distance from the camera's plane, for a depth from 1 (near) to 0.
[noinline] float sf_eye_depth(float depth)
{
    float4 view = mul(transpose(godot_INV_PROJECTION_MATRIX), float4(0, 0, lerp(godot_CLIP_SPACE_FAR, 1, depth), 1));
    return -view.z / view.w;
}
static const float sf_near = sf_eye_depth(1);
static const float sf_far = sf_eye_depth(0);

[approximate("scene-normals")] float3 sf_scene_normal_ws(float2 uv)
{
    return sf_view_to_world(sf_scene_normal(sf_depth_texture, sf_flip_v(uv), godot_INV_PROJECTION_MATRIX));
}

// Godot turns the normal of a back face around, and Unity does not.
[inline] static const float3 sf_normal_in_view =
#if defined(SF_BACK_ONLY)
    -godot_NORMAL
#elif defined(SF_TWO_SIDED)
    godot_FRONT_FACING ? godot_NORMAL : -godot_NORMAL
#else
    godot_NORMAL
#endif
    ;
// FRONT_FACING is reversed on a mirrored instance.
static const bool sf_is_front_face =
#if defined(SF_BACK_ONLY)
    false
#elif defined(SF_TWO_SIDED)
    godot_FRONT_FACING == (sf_handedness > 0)
#else
    true
#endif
    ;

float3 sf_object_to_world(float3 v) { return normalize(mul((float3x3)unity_ObjectToWorld, v)); }
float3 sf_view_to_world(float3 v) { return mul((float3x3)unity_MatrixInvV, v); }

static const float3 sf_position_os =
#ifdef SF_IMAGE_EFFECT
    float3(sf_flip_v(godot_UV), 0)
#else
    sf_mirror(godot_object__VERTEX)
#endif
    ;
static const float3 sf_normal_os = godot_IN_VERTEX ? sf_mirror(godot_object__NORMAL) : normalize(mul(sf_normal_ws, (float3x3)unity_ObjectToWorld));
static const float3 sf_tangent_os = godot_IN_VERTEX ? sf_mirror(godot_object__TANGENT) : normalize(sf_mirror(godot_object__TANGENT));
static const float3 sf_bitangent_os = godot_IN_VERTEX ? sf_mirror(godot_object__BINORMAL) : normalize(sf_mirror(godot_object__BINORMAL));
static const float sf_tangent_sign = sign(dot(cross(sf_normal_os, sf_tangent_os), sf_bitangent_os));

static const float3 sf_position_ws =
    godot_IN_VERTEX ? mul(unity_ObjectToWorld, float4(sf_position_os, 1)).xyz : mul(unity_MatrixInvV, float4(godot_VERTEX, 1)).xyz;
static const float3 sf_normal_ws = godot_IN_VERTEX
    ? sf_mirror(normalize(mul(transpose(godot_MODEL_NORMAL_MATRIX), godot_object__NORMAL))) : normalize(sf_interpolated_normal_ws);
// Like Unity, Godot does not normalise what it has interpolated.
[inline] static const float3 sf_interpolated_normal_ws = sf_view_to_world(sf_normal_in_view);
static const float3 sf_tangent_ws = godot_IN_VERTEX ? sf_object_to_world(sf_tangent_os) : sf_view_to_world(godot_TANGENT);
static const float3 sf_bitangent_ws = godot_IN_VERTEX ? sf_object_to_world(sf_bitangent_os) : sf_view_to_world(godot_BINORMAL);
static const float3 sf_position_vs = godot_IN_VERTEX ? mul(unity_MatrixV, float4(sf_position_ws, 1)).xyz : godot_VERTEX;
static const float3 sf_normal_vs = godot_IN_VERTEX ? mul((float3x3)unity_MatrixV, sf_normal_ws) : normalize(sf_normal_in_view);

static const float3 sf_view_direction_ws = sf_view_to_world(sf_is_orthographic ? float3(0, 0, 1) : normalize(-sf_position_vs));

static const float4 sf_clip_position = mul(sf_camera_projection, float4(sf_position_vs, 1));
static const float4 sf_screen_position = godot_IN_VERTEX
    ? float4((sf_clip_position.xy + sf_clip_position.w) * 0.5, sf_clip_position.zw)
    : float4(sf_flip_v(godot_SCREEN_UV), godot_FRAGCOORD.z, 1) / godot_FRAGCOORD.w;
static const float2 sf_screen_uv = godot_IN_VERTEX ? sf_clip_position.xy / sf_clip_position.w * 0.5 + 0.5 : sf_flip_v(godot_SCREEN_UV);
static const float4 sf_pixel_position = float4(sf_pixel_xy, sf_pixel_depth, sf_pixel_w);
static const float2 sf_pixel_xy = godot_IN_VERTEX ? sf_screen_uv * sf_screen_size : float2(godot_FRAGCOORD.x, sf_screen_size.y - godot_FRAGCOORD.y);
static const float sf_pixel_depth = godot_IN_VERTEX ? sf_clip_position.z / sf_clip_position.w : godot_FRAGCOORD.z;
static const float sf_pixel_w = godot_IN_VERTEX ? sf_clip_position.w : 1 / godot_FRAGCOORD.w;

[inline] static const float4 sf_uv0 = sf_unity_uv(godot_UV);
[inline] static const float4 sf_uv1 = sf_unity_uv(godot_UV2);
// Godot's importer puts the further sets two to a CUSTOM attribute.
[inline] static const float4 sf_uv2 = sf_unity_uv(godot_CUSTOM0.xy);
[inline] static const float4 sf_uv3 = sf_unity_uv(godot_CUSTOM0.zw);
[inline] static const float4 sf_uv4 = sf_unity_uv(godot_CUSTOM1.xy);
[inline] static const float4 sf_uv5 = sf_unity_uv(godot_CUSTOM1.zw);
[inline] static const float4 sf_uv6 = sf_unity_uv(godot_CUSTOM2.xy);
[inline] static const float4 sf_uv7 = sf_unity_uv(godot_CUSTOM2.zw);
static const float4 sf_vertex_color = godot_COLOR;
static const float4 sf_bone_weights = godot_BONE_WEIGHTS;
static const uint sf_vertex_id = godot_VERTEX_ID;
static const uint sf_instance_id = godot_INSTANCE_ID;

// Unity's engine variables and the `sf_` values that are the same for every shader type. Each type's folder supplies
// what they are made of.

[builtin("anywhere")] float godot_TIME;
[builtin("")] bool godot_IN_VERTEX;

static const float4 _Time = float4(godot_TIME / 20, godot_TIME, godot_TIME * 2, godot_TIME * 3);
static const float4 _SinTime = float4(sin(godot_TIME / 8), sin(godot_TIME / 4), sin(godot_TIME / 2), sin(godot_TIME));
static const float4 _CosTime = float4(cos(godot_TIME / 8), cos(godot_TIME / 4), cos(godot_TIME / 2), cos(godot_TIME));
static const float4 _TimeParameters = float4(godot_TIME, sin(godot_TIME), cos(godot_TIME), 0);
[approximate("delta-time")] static const float4 unity_DeltaTime = float4(1.0 / 60, 60, 1.0 / 60, 60);

static const float4x4 UNITY_MATRIX_M = unity_ObjectToWorld;
static const float4x4 UNITY_MATRIX_I_M = unity_WorldToObject;
static const float4x4 UNITY_MATRIX_V = unity_MatrixV;
static const float4x4 UNITY_MATRIX_I_V = unity_MatrixInvV;
static const float4x4 UNITY_MATRIX_P = glstate_matrix_projection;
static const float4x4 UNITY_MATRIX_I_P = unity_MatrixInvP;
static const float4x4 UNITY_MATRIX_VP = unity_MatrixVP;
static const float4x4 UNITY_MATRIX_I_VP = unity_MatrixInvVP;
static const float4x4 unity_MatrixVP = mul(glstate_matrix_projection, unity_MatrixV);
static const float4x4 unity_MatrixInvVP = mul(unity_MatrixInvV, unity_MatrixInvP);
static const float4x4 UNITY_MATRIX_MV = mul(unity_MatrixV, unity_ObjectToWorld);
static const float4x4 UNITY_MATRIX_MVP = mul(unity_MatrixVP, unity_ObjectToWorld);
static const float4x4 UNITY_MATRIX_T_MV = transpose(UNITY_MATRIX_MV);
static const float4x4 UNITY_MATRIX_IT_MV = transpose(mul(unity_WorldToObject, unity_MatrixInvV));
static const float4x4 unity_MatrixMV = UNITY_MATRIX_MV;
static const float4x4 unity_MatrixMVP = UNITY_MATRIX_MVP;
static const float4x4 unity_MatrixTMV = UNITY_MATRIX_T_MV;
static const float4x4 unity_MatrixITMV = UNITY_MATRIX_IT_MV;

// These look down +Z, and project as OpenGL does on every platform.
static const float4x4 sf_turn_around = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);
static const float4x4 unity_CameraToWorld = mul(unity_MatrixInvV, sf_turn_around);
static const float4x4 unity_WorldToCamera = mul(sf_turn_around, unity_MatrixV);
static const float4x4 unity_CameraProjection =
    mul(float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -2, 1, 0, 0, 0, 1), sf_camera_projection);
static const float4x4 unity_CameraInvProjection =
    mul(unity_MatrixInvP, float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.5, 0.5, 0, 0, 0, 1));

static const float4 unity_WorldTransformParams = float4(0, 0, 0, sf_handedness);
static const float4 _ScreenParams = float4(sf_screen_size, 1 + 1 / sf_screen_size);
static const float4 _ScaledScreenParams = _ScreenParams;
static const float4 _ScreenSize = float4(sf_screen_size, 1 / sf_screen_size);
static const float4 sf_screen_texel_size = float4(sf_screen_pixel_size, sf_screen_size);
static const float4 _ProjectionParams = float4(1, sf_near, sf_far, 1 / sf_far);
static const float4 _ZBufferParams = float4(sf_far / sf_near - 1, 1, 1 / sf_near - 1 / sf_far, 1 / sf_far);
static const float4 unity_OrthoParams =
    float4(1 / sf_camera_projection[0][0], 1 / sf_camera_projection[1][1], 0, sf_is_orthographic);

Texture2D sf_screen_texture;
static const Texture2D sf_scene_color = sf_screen_texture;
static const Texture2D _CameraOpaqueTexture = sf_screen_texture;
static const Texture2D _GrabTexture = sf_screen_texture;
[feature("3d")] Texture2D sf_depth_texture;
static const Texture2D sf_scene_depth = sf_depth_texture;
static const Texture2D _CameraDepthTexture = sf_depth_texture;
static const float3 sf_behind = tex2D(sf_scene_color, sf_screen_uv).rgb;

// A Godot mesh has two components in each UV set.
[caveat("uv-width")] static const float sf_missing_uv_z = 0;
[caveat("uv-width")] static const float sf_missing_uv_w = 1;
float4 sf_unity_uv(float2 uv) { return float4(sf_flip_v(uv), sf_missing_uv_z, sf_missing_uv_w); }

static const float4 _LightColor0 = float4(sf_light_color, 1);
static const float4 _MainLightColor = float4(sf_light_color, 1);
static const float4 _MainLightPosition = float4(sf_light_direction, 0);
// Godot gives a light's direction but not its place, so a ForwardAdd pass sees each light one unit away.
static const bool sf_light_is_directional =
#ifdef UNITY_PASS_FORWARDADD
    false
#else
    true
#endif
    ;
static const float4 _WorldSpaceLightPos0 =
    float4(sf_light_is_directional ? sf_light_direction : sf_position_ws + sf_light_direction, !sf_light_is_directional);

[feature("fog")] void sf_use_fog() {}

static float4 sf_color = float4(0, 0, 0, 1);
void sf_output(float4 color) { sf_color = color; }

// The linear colour to draw, until the lighting pass decides which of Godot's outputs takes it.
[builtin("fragment light")] float3 godot_SHADED;

// What nodes read from the scene. Custom Functions use the SHADERGRAPH_ names too.

float SHADERGRAPH_SAMPLE_SCENE_DEPTH(float2 uv) {
    return SampleSceneDepth(uv);
}

float3 SHADERGRAPH_SAMPLE_SCENE_COLOR(float2 uv) {
    return SampleSceneColor(uv);
}

float3 SHADERGRAPH_SAMPLE_SCENE_NORMAL(float2 uv) {
    return sf_scene_normal_ws(uv);
}

float sf_scene_eye_depth(float2 uv) {
    return sf_eye_depth(SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv));
}

// Unity takes the camera for a perspective one here, whatever it is.
float sf_scene_depth_01(float2 uv) {
    return Linear01Depth(SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv), _ZBufferParams);
}

// The way in which the light travels.
float3 SHADERGRAPH_MAIN_LIGHT_DIRECTION() {
    return -sf_light_direction;
}

float3 SHADERGRAPH_REFLECTION_PROBE(float3 view, float3 normal, float lod) {
    return sf_reflection(reflect(-view, normal), saturate(lod / 6.0));
}

float3 SHADERGRAPH_BAKED_GI(float3 position, float3 normal, float2 static_uv, float2 dynamic_uv, bool is_scaled) {
    return sf_ambient(normal);
}

float3 SHADERGRAPH_BAKED_GI(float3 position, float3 normal, float2 pixel, float2 static_uv, float2 dynamic_uv, bool is_scaled) {
    return sf_ambient(normal);
}

static const float3 SHADERGRAPH_AMBIENT_SKY = sf_ambient(float3(0.0, 1.0, 0.0));
static const float3 SHADERGRAPH_AMBIENT_EQUATOR = sf_ambient(float3(1.0, 0.0, 0.0));
static const float3 SHADERGRAPH_AMBIENT_GROUND = sf_ambient(float3(0.0, -1.0, 0.0));
static const float3 SHADERGRAPH_OBJECT_POSITION = mul(unity_ObjectToWorld, float4(0.0, 0.0, 0.0, 1.0)).xyz;
static const float3 sf_scale_of_object = float3(length(mul((float3x3)unity_ObjectToWorld, float3(1.0, 0.0, 0.0))),
                                                length(mul((float3x3)unity_ObjectToWorld, float3(0.0, 1.0, 0.0))),
                                                length(mul((float3x3)unity_ObjectToWorld, float3(0.0, 0.0, 1.0))));

[approximate("graph-object-bounds")]
static const float3 sf_half_bounds = mul(float3x3(abs(unity_ObjectToWorld[0].xyz), abs(unity_ObjectToWorld[1].xyz),
                                                  abs(unity_ObjectToWorld[2].xyz)), (float3)0.5);
static const float3 SHADERGRAPH_RENDERER_BOUNDS_MIN = SHADERGRAPH_OBJECT_POSITION - sf_half_bounds;
static const float3 SHADERGRAPH_RENDERER_BOUNDS_MAX = SHADERGRAPH_OBJECT_POSITION + sf_half_bounds;

[approximate("graph-fog")] [feature("fog")]
float4 sf_fog_left_to_godot() {
    return 0.0;
}

void SHADERGRAPH_FOG(float3 position, out float4 color, out float density) {
    color = sf_fog_left_to_godot();
    density = 0.0;
}

[feature("no_shadows")]
void sf_receive_no_shadows() {}

[approximate("graph-motion-vectors")]
float2 sf_no_motion() {
    return 0.0;
}

[approximate("graph-exposure")]
float sf_exposure() {
    return 1.0;
}

float sf_eye_index() {
    return unity_StereoEyeIndex;
}

// Straight back to the camera's plane, if the camera is orthographic.
float3 sf_vector_to_camera(float3 position) {
    float3 to_camera = _WorldSpaceCameraPos - position;
    return sf_is_orthographic ? UNITY_MATRIX_V[2].xyz * dot(to_camera, UNITY_MATRIX_V[2].xyz) : to_camera;
}

// Screen space is the screen's UV, with the raw depth as z.
float3 sf_position_to_screen(float3 position) {
    float4 clip_position = mul(UNITY_MATRIX_VP, float4(position, 1.0));
    return clip_position.xyz / clip_position.w * float3(0.5, 0.5, 1.0) + float3(0.5, 0.5, 0.0);
}

float3 sf_position_from_screen(float3 screen) {
    float4 position = mul(UNITY_MATRIX_I_VP, float4(screen.xy * 2.0 - 1.0, screen.z, 1.0));
    return position.xyz / position.w;
}

float3 sf_direction_to_screen(float3 direction) {
    return mul((float3x3)UNITY_MATRIX_VP, direction) * float3(0.5, 0.5, 1.0) + float3(0.5, 0.5, 0.0);
}

float3 sf_direction_from_screen(float3 screen) {
    return mul(UNITY_MATRIX_I_VP, float4(screen.xy * 2.0 - 1.0, screen.z, 0.0)).xyz;
}

// The surface behind the pixel, which a full-screen pass or a decal takes for its own.
static const float3 sf_scene_position_ws = sf_position_from_screen(float3(sf_screen_uv, SHADERGRAPH_SAMPLE_SCENE_DEPTH(sf_screen_uv)));
static const float3 sf_scene_view_direction_ws = normalize(sf_vector_to_camera(sf_scene_position_ws));
static const float3 sf_scene_face_normal_ws = normalize(cross(ddy(sf_scene_position_ws), ddx(sf_scene_position_ws)));

// A decal fills a unit box and is projected down its Y axis, as Godot's own Decal node is.
static const float3 sf_decal_position_os = mul(unity_WorldToObject, float4(sf_scene_position_ws, 1.0)).xyz;
static const float2 sf_decal_uv = sf_decal_position_os.xz + 0.5;
static const float3 sf_decal_tangent_ws = normalize(mul((float3x3)unity_ObjectToWorld, float3(1.0, 0.0, 0.0)));
static const float3 sf_decal_normal_ws = normalize(mul((float3x3)unity_ObjectToWorld, float3(0.0, 1.0, 0.0)));
static const float3 sf_decal_bitangent_ws = normalize(mul((float3x3)unity_ObjectToWorld, float3(0.0, 0.0, 1.0)));

// Godot would light a decal where its box is. Unity's view space is the same as Godot's.
void sf_light_at_scene_surface() {
#ifdef SF_SPATIAL
    godot_LIGHT_VERTEX = mul(UNITY_MATRIX_V, float4(sf_scene_position_ws, 1.0)).xyz;
#endif
}

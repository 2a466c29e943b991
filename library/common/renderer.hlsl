// What Unity's renderers and cameras hand a shader, beyond the engine's own values.

static const float4x4 k_identity4x4 = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

static const uint unity_InstanceID = sf_instance_id;
static const uint unity_BaseInstanceID = 0;

static const int unity_StereoEyeIndex =
#ifdef SF_SPATIAL
    godot_VIEW_INDEX
#else
    0
#endif
    ;

// Godot fades between levels of detail by itself.
static const float4 unity_LODFade = float4(1.0, 1.0, 0.0, 0.0);
static const float4 unity_RenderingLayer = float4(1.0, 0.0, 0.0, 0.0);
static const float4 unity_MotionVectorsParams = float4(0.0, 1.0, 0.0, 0.0);

// The post-processing stack's, also for a project that has its own copy of that stack.
static const float _RenderViewportScaleFactor = 1.0;

// A Sprite2D's tint and flip are already in its vertices.
static const float4 _RendererColor = float4(1.0, 1.0, 1.0, 1.0);
static const float4 _Flip = float4(1.0, 1.0, 1.0, 1.0);
static const float4 unity_SpriteColor = float4(1.0, 1.0, 1.0, 1.0);
static const float4 unity_SpriteProps = float4(1.0, 1.0, -1.0, 0.0);
static const float _EnableExternalAlpha = 0.0;

float4 UnityFlipSprite(float3 position, float2 flip) {
    return float4(position.xy * flip, position.z, 1.0);
}

// A Control clips its children outside the shader, so the rectangle is the one that Unity gives an unmasked element.
static const float4 _ClipRect = float4(-32767.0, -32767.0, 32767.0, 32767.0);
static const float _UIMaskSoftnessX = 0.0;
static const float _UIMaskSoftnessY = 0.0;
static const int _UIVertexColorAlwaysGammaSpace = 0;
static const float4 _TextureSampleAdd = float4(0.0, 0.0, 0.0, 0.0);

// 1 inside a rectangle given as (left, bottom, right, top), else 0.
float UnityGet2DClipping(float2 position, float4 rectangle) {
    return float(all(position >= rectangle.xy) && all(position <= rectangle.zw));
}

// A plane of the view frustum, with its normal pointing inwards.
float4 sf_frustum_plane(float4 plane) {
    return plane / length(plane.xyz);
}

// Left, right, bottom, top, near and far.
static const float4 unity_CameraWorldClipPlanes[6] = {
    sf_frustum_plane(UNITY_MATRIX_VP[3] + UNITY_MATRIX_VP[0]), sf_frustum_plane(UNITY_MATRIX_VP[3] - UNITY_MATRIX_VP[0]),
    sf_frustum_plane(UNITY_MATRIX_VP[3] + UNITY_MATRIX_VP[1]), sf_frustum_plane(UNITY_MATRIX_VP[3] - UNITY_MATRIX_VP[1]),
    sf_frustum_plane(UNITY_MATRIX_VP[3] - UNITY_MATRIX_VP[2]), sf_frustum_plane(UNITY_MATRIX_VP[2])};

// Divided by w, this is the place on the screen from 0 to 1.
[inline]
float4 ComputeScreenPos(float4 clip_position) {
    return float4((clip_position.xy + clip_position.w) * 0.5, clip_position.zw);
}

// Each eye has the whole of its screen, and sees only its own camera.
static const float4 unity_StereoScaleOffset[2] = {float4(1.0, 1.0, 0.0, 0.0), float4(1.0, 1.0, 0.0, 0.0)};
static const float3 unity_StereoWorldSpaceCameraPos[2] = {_WorldSpaceCameraPos, _WorldSpaceCameraPos};
floatN UnityStereoTransformScreenSpaceTex(floatN uv) { return uv; }
float2 TransformStereoScreenSpaceTex(float2 uv, float w) { return uv; }
float2 UnityStereoClamp(float2 uv, float4 tiling = 0.0) { return uv; }

float2 UnityStereoScreenSpaceUVAdjust(float2 uv, float4 tiling) {
    return uv * tiling.xy + tiling.zw;
}

float4 UnityStereoScreenSpaceUVAdjust(float4 uv, float4 tiling) {
    return uv * tiling.xyxy + tiling.zwzw;
}

// Reversed clip-space Z as a distance that is 0 at the near plane.
float UNITY_Z_0_FAR_FROM_CLIPSPACE(float z) {
    return max((1.0 - z / _ProjectionParams.y) * _ProjectionParams.z, 0.0);
}

float Linear01Depth(float raw) {
    return 1.0 / (_ZBufferParams.x * raw + _ZBufferParams.y);
}

float LinearEyeDepth(float raw) {
    return 1.0 / (_ZBufferParams.z * raw + _ZBufferParams.w);
}

bool IsGammaSpace() {
#ifdef UNITY_COLORSPACE_GAMMA
    return true;
#else
    return false;
#endif
}

// Core's macros for textures, samplers and semantics.

#define SAMPLER(name) SamplerState name
#define SAMPLER_CMP(name) SamplerState name
#define TEXTURE2D(name) Texture2D name
#define TEXTURE2D_HALF(name) Texture2D name
#define TEXTURE2D_FLOAT(name) Texture2D name
#define TEXTURE2D_SHADOW(name) Texture2D name
#define TEXTURE2D_X(name) Texture2D name
#define TEXTURE2D_X_HALF(name) Texture2D name
#define TEXTURE2D_X_FLOAT(name) Texture2D name
#define TEXTURE2D_ARRAY(name) Texture2DArray name
#define TEXTURE2D_ARRAY_HALF(name) Texture2DArray name
#define TEXTURE2D_ARRAY_FLOAT(name) Texture2DArray name
#define TEXTURE3D(name) Texture3D name
#define TEXTURE3D_HALF(name) Texture3D name
#define TEXTURE3D_FLOAT(name) Texture3D name
#define TEXTURECUBE(name) TextureCube name
#define TEXTURECUBE_HALF(name) TextureCube name
#define TEXTURECUBE_FLOAT(name) TextureCube name

#define TEXTURE2D_PARAM(name, state) Texture2D name, SamplerState state
#define TEXTURE2D_X_PARAM(name, state) Texture2D name, SamplerState state
#define TEXTURE2D_SHADOW_PARAM(name, state) Texture2D name, SamplerState state
#define TEXTURE2D_ARRAY_PARAM(name, state) Texture2DArray name, SamplerState state
#define TEXTURE3D_PARAM(name, state) Texture3D name, SamplerState state
#define TEXTURECUBE_PARAM(name, state) TextureCube name, SamplerState state
#define TEXTURE2D_ARGS(name, state) name, state
#define TEXTURE2D_X_ARGS(name, state) name, state
#define TEXTURE2D_SHADOW_ARGS(name, state) name, state
#define TEXTURE2D_ARRAY_ARGS(name, state) name, state
#define TEXTURE3D_ARGS(name, state) name, state
#define TEXTURECUBE_ARGS(name, state) name, state

#define SAMPLE_TEXTURE2D(name, state, uv) name.Sample(state, uv)
#define SAMPLE_TEXTURE2D_LOD(name, state, uv, lod) name.SampleLevel(state, uv, lod)
#define SAMPLE_TEXTURE2D_BIAS(name, state, uv, bias) name.SampleBias(state, uv, bias)
#define SAMPLE_TEXTURE2D_GRAD(name, state, uv, dx, dy) name.SampleGrad(state, uv, dx, dy)
#define PLATFORM_SAMPLE_TEXTURE2D SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURE2D_X SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURE2D_X_LOD SAMPLE_TEXTURE2D_LOD
#define SAMPLE_TEXTURE3D SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURE3D_LOD SAMPLE_TEXTURE2D_LOD
#define SAMPLE_TEXTURECUBE SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURECUBE_LOD SAMPLE_TEXTURE2D_LOD
#define SAMPLE_TEXTURECUBE_BIAS SAMPLE_TEXTURE2D_BIAS
#define SAMPLE_TEXTURE2D_ARRAY(name, state, uv, layer) name.Sample(state, float3(uv, layer))
#define SAMPLE_TEXTURE2D_ARRAY_LOD(name, state, uv, layer, lod) name.SampleLevel(state, float3(uv, layer), lod)
#define SAMPLE_TEXTURE2D_ARRAY_BIAS(name, state, uv, layer, bias) name.SampleBias(state, float3(uv, layer), bias)
#define SAMPLE_TEXTURE2D_ARRAY_GRAD(name, state, uv, layer, dx, dy) name.SampleGrad(state, float3(uv, layer), dx, dy)
#define SAMPLE_DEPTH_TEXTURE(name, state, uv) name.Sample(state, uv).r
#define SAMPLE_DEPTH_TEXTURE_LOD(name, state, uv, lod) name.SampleLevel(state, uv, lod).r

#define LOAD_TEXTURE2D(name, pixel) name.Load(int3(pixel, 0))
#define LOAD_TEXTURE2D_LOD(name, pixel, lod) name.Load(int3(pixel, lod))
#define LOAD_TEXTURE2D_X LOAD_TEXTURE2D
#define LOAD_TEXTURE2D_X_LOD LOAD_TEXTURE2D_LOD
#define LOAD_TEXTURE2D_ARRAY(name, pixel, layer) name.Load(int4(pixel, layer, 0))
#define LOAD_TEXTURE2D_ARRAY_LOD(name, pixel, layer, lod) name.Load(int4(pixel, layer, lod))
#define LOAD_TEXTURE3D(name, voxel) name.Load(int4(voxel, 0))
#define LOAD_TEXTURE3D_LOD(name, voxel, lod) name.Load(int4(voxel, lod))
#define GATHER_TEXTURE2D(name, state, uv) name.Gather(state, uv)
#define GATHER_RED_TEXTURE2D(name, state, uv) name.GatherRed(state, uv)
#define GATHER_GREEN_TEXTURE2D(name, state, uv) name.GatherGreen(state, uv)
#define GATHER_BLUE_TEXTURE2D(name, state, uv) name.GatherBlue(state, uv)
#define GATHER_ALPHA_TEXTURE2D(name, state, uv) name.GatherAlpha(state, uv)
#define GET_TEXELSIZE_NAME(name) (name##_TexelSize)
#define UNITY_TEXTURE_STREAMING_DEBUG_VARS
#define UNITY_TEXTURE_STREAMING_DEBUG_VARS_FOR_TEX(name)
#define SETUP_DEBUG_TEXTURE_DATA(input, uv, name)
#define SETUP_DEBUG_TEXTURE_DATA_NO_UV(input)

#define UnityBuildTexture2DStruct(name) name
#define UnityBuildTexture2DStructNoScale(name) name
#define UnityBuildTexture2DArrayStruct(name) name
#define UnityBuildTexture3DStruct(name) name
#define UnityBuildTextureCubeStruct(name) name
#define UnityBuildSamplerStateStruct(name) name

SamplerState sampler_PointClamp;
SamplerState sampler_PointRepeat;
SamplerState sampler_LinearClamp;
SamplerState sampler_LinearRepeat;
SamplerState sampler_TrilinearClamp;
SamplerState sampler_TrilinearRepeat;

// Shader Graph's names for its samplers, by which a Custom Function may take them.
SamplerState SamplerState_Point_Clamp, SamplerState_Point_Repeat, SamplerState_Point_Mirror;
SamplerState SamplerState_Linear_Clamp, SamplerState_Linear_Repeat, SamplerState_Linear_Mirror;
SamplerState SamplerState_Trilinear_Clamp, SamplerState_Trilinear_Repeat, SamplerState_Trilinear_Mirror;

static const float2 _GlobalMipBias = float2(0.0, 1.0);
static const float4 _RTHandleScale = 1.0;
static const float4 _ScaleBiasRt = float4(-1.0, 1.0, -1.0, 1.0);  // pixel positions need no flip

#define ZERO_INITIALIZE(type, name) name = (type)0;
#define MERGE_NAME(first, second) first##second
#define FRONT_FACE_SEMANTIC SV_IsFrontFace
#define FRONT_FACE_TYPE bool
#define IS_FRONT_VFACE(is_front, front, back) ((is_front) ? (front) : (back))
#define VERTEXID_SEMANTIC SV_VertexID
#define INSTANCEID_SEMANTIC SV_InstanceID
#define FOVEATED_RENDERING_NON_UNIFORM_RASTER 0
#define UNITY_COMMON_INCLUDED

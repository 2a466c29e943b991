// HLSLSupport.cginc: textures and semantics.

#define UNITY_DECLARE_TEX2D(name) Texture2D name; SamplerState sampler##name
#define UNITY_DECLARE_TEX2D_HALF(name) UNITY_DECLARE_TEX2D(name)
#define UNITY_DECLARE_TEX2D_FLOAT(name) UNITY_DECLARE_TEX2D(name)
#define UNITY_DECLARE_TEX2D_NOSAMPLER(name) Texture2D name
#define UNITY_DECLARE_TEX2D_NOSAMPLER_HALF(name) Texture2D name
#define UNITY_DECLARE_TEX2D_NOSAMPLER_FLOAT(name) Texture2D name
#define UNITY_SAMPLE_TEX2D(name, uv) name.Sample(sampler##name, uv)
#define UNITY_SAMPLE_TEX2D_LOD(name, uv, lod) name.SampleLevel(sampler##name, uv, lod)
#define UNITY_SAMPLE_TEX2D_SAMPLER(name, other, uv) name.Sample(sampler##other, uv)
#define UNITY_SAMPLE_TEX2D_SAMPLER_LOD(name, other, uv, lod) name.SampleLevel(sampler##other, uv, lod)

#define UNITY_DECLARE_TEXCUBE(name) TextureCube name; SamplerState sampler##name
#define UNITY_DECLARE_TEXCUBE_NOSAMPLER(name) TextureCube name
#define UNITY_ARGS_TEXCUBE(name) TextureCube name, SamplerState sampler##name
#define UNITY_PASS_TEXCUBE(name) name, sampler##name
#define UNITY_PASS_TEXCUBE_SAMPLER(name, other) name, sampler##other
#define UNITY_SAMPLE_TEXCUBE(name, direction) UNITY_SAMPLE_TEX2D(name, direction)
#define UNITY_SAMPLE_TEXCUBE_LOD(name, direction, lod) UNITY_SAMPLE_TEX2D_LOD(name, direction, lod)
#define UNITY_SAMPLE_TEXCUBE_SAMPLER(name, other, direction) UNITY_SAMPLE_TEX2D_SAMPLER(name, other, direction)
#define UNITY_SAMPLE_TEXCUBE_SAMPLER_LOD(name, other, direction, lod) name.SampleLevel(sampler##other, direction, lod)

#define UNITY_DECLARE_TEX3D(name) Texture3D name; SamplerState sampler##name
#define UNITY_DECLARE_TEX3D_HALF(name) UNITY_DECLARE_TEX3D(name)
#define UNITY_DECLARE_TEX3D_FLOAT(name) UNITY_DECLARE_TEX3D(name)
#define UNITY_DECLARE_TEX3D_NOSAMPLER(name) Texture3D name
#define UNITY_SAMPLE_TEX3D(name, uvw) UNITY_SAMPLE_TEX2D(name, uvw)
#define UNITY_SAMPLE_TEX3D_LOD(name, uvw, lod) UNITY_SAMPLE_TEX2D_LOD(name, uvw, lod)
#define UNITY_SAMPLE_TEX3D_SAMPLER(name, other, uvw) UNITY_SAMPLE_TEX2D_SAMPLER(name, other, uvw)
#define UNITY_SAMPLE_TEX3D_SAMPLER_LOD(name, other, uvw, lod) name.SampleLevel(sampler##other, uvw, lod)

#define UNITY_DECLARE_TEX2DARRAY(name) Texture2DArray name; SamplerState sampler##name
#define UNITY_DECLARE_TEX2DARRAY_NOSAMPLER(name) Texture2DArray name
#define UNITY_ARGS_TEX2DARRAY(name) Texture2DArray name, SamplerState sampler##name
#define UNITY_PASS_TEX2DARRAY(name) name, sampler##name
#define UNITY_SAMPLE_TEX2DARRAY(name, uvw) UNITY_SAMPLE_TEX2D(name, uvw)
#define UNITY_SAMPLE_TEX2DARRAY_LOD(name, uvw, lod) UNITY_SAMPLE_TEX2D_LOD(name, uvw, lod)
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER(name, other, uvw) UNITY_SAMPLE_TEX2D_SAMPLER(name, other, uvw)
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER_LOD(name, other, uvw, lod) name.SampleLevel(sampler##other, uvw, lod)

#define UNITY_DECLARE_SCREENSPACE_TEXTURE(name) sampler2D name;
#define UNITY_SAMPLE_SCREENSPACE_TEXTURE(name, uv) tex2D(name, uv)
#define UNITY_DECLARE_DEPTH_TEXTURE(name) sampler2D name
#define SAMPLE_RAW_DEPTH_TEXTURE(name, uv) tex2D(name, uv)
#define SAMPLE_RAW_DEPTH_TEXTURE_PROJ(name, uv) tex2Dproj(name, uv)
#define SAMPLE_RAW_DEPTH_TEXTURE_LOD(name, uv) tex2Dlod(name, uv)
#define SAMPLE_DEPTH_TEXTURE(name, uv) (tex2D(name, uv).r)
#define SAMPLE_DEPTH_TEXTURE_PROJ(name, uv) (tex2Dproj(name, uv).r)
#define SAMPLE_DEPTH_TEXTURE_LOD(name, uv) (tex2Dlod(name, uv).r)
#define UNITY_SAMPLE_DEPTH(texel) (texel).r
#define UNITY_PROJ_COORD(coordinate) coordinate
#define UNITY_SAMPLE_1CHANNEL(name, uv) tex2D(name, uv).a
#define UNITY_ALPHA_CHANNEL a
#define UNITY_ATTEN_CHANNEL r

#define UNITY_VPOS_TYPE float4
#define UNITY_POSITION(name) float4 name : SV_POSITION
#define V2F_SCREEN_TYPE float4
#define UNITY_CAN_COMPILE_TESSELLATION 1
#define UNITY_SEPARATE_TEXTURE_SAMPLER 1
#define UNITY_domain domain
#define UNITY_partitioning partitioning
#define UNITY_outputtopology outputtopology
#define UNITY_patchconstantfunc patchconstantfunc
#define UNITY_outputcontrolpoints outputcontrolpoints

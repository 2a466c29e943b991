// How HLSL and Cg read textures, in terms of the IR's few operations. `texture.Name(...)` calls sf_member__Name.

float4 tex2D(Texture2D t, float2 uv) { return sf_sample(t, sf_sampler_of(t), uv); }
float4 tex2Dlod(Texture2D t, float4 uv) { return sf_sample_level(t, sf_sampler_of(t), uv.xy, uv.w); }
float4 tex2Dbias(Texture2D t, float4 uv) { return sf_sample_bias(t, sf_sampler_of(t), uv.xy, uv.w); }
float4 tex2Dgrad(Texture2D t, float2 uv, float2 dx, float2 dy) { return sf_sample_gradient(t, sf_sampler_of(t), uv, dx, dy); }
float4 tex2D(Texture2D t, float2 uv, float2 dx, float2 dy) { return tex2Dgrad(t, uv, dx, dy); }
float4 sf_member__Sample(Texture2D t, SamplerState s, float2 uv) { return sf_sample(t, s, uv); }
float4 sf_member__SampleLevel(Texture2D t, SamplerState s, float2 uv, float level) { return sf_sample_level(t, s, uv, level); }
float4 sf_member__SampleBias(Texture2D t, SamplerState s, float2 uv, float bias) { return sf_sample_bias(t, s, uv, bias); }
float4 sf_member__SampleGrad(Texture2D t, SamplerState s, float2 uv, float2 dx, float2 dy) { return sf_sample_gradient(t, s, uv, dx, dy); }
Texture2D sf_member__tex(Texture2D t) { return t; }
SamplerState sf_member__samplerstate(Texture2D t) { return sf_sampler_of(t); }
float2 sf_size_of(Texture2D t) { return sf_texture_size(t, 0).xy; }
[inline] float4 sf_texel_size(Texture2D t) { return float4(1 / sf_size_of(t), sf_size_of(t)); }

float4 tex2DArray(Texture2DArray t, float3 uv) { return sf_sample(t, sf_sampler_of(t), uv); }
float4 tex2DArraylod(Texture2DArray t, float4 uv) { return sf_sample_level(t, sf_sampler_of(t), uv.xyz, uv.w); }
float4 tex2DArraybias(Texture2DArray t, float4 uv) { return sf_sample_bias(t, sf_sampler_of(t), uv.xyz, uv.w); }
float4 tex2DArraygrad(Texture2DArray t, float3 uv, float2 dx, float2 dy) { return sf_sample_gradient(t, sf_sampler_of(t), uv, dx, dy); }
float4 tex2DArray(Texture2DArray t, float3 uv, float2 dx, float2 dy) { return tex2DArraygrad(t, uv, dx, dy); }
float4 sf_member__Sample(Texture2DArray t, SamplerState s, float3 uv) { return sf_sample(t, s, uv); }
float4 sf_member__SampleLevel(Texture2DArray t, SamplerState s, float3 uv, float level) { return sf_sample_level(t, s, uv, level); }
float4 sf_member__SampleBias(Texture2DArray t, SamplerState s, float3 uv, float bias) { return sf_sample_bias(t, s, uv, bias); }
float4 sf_member__SampleGrad(Texture2DArray t, SamplerState s, float3 uv, float2 dx, float2 dy) { return sf_sample_gradient(t, s, uv, dx, dy); }
Texture2DArray sf_member__tex(Texture2DArray t) { return t; }
SamplerState sf_member__samplerstate(Texture2DArray t) { return sf_sampler_of(t); }
float2 sf_size_of(Texture2DArray t) { return sf_texture_size(t, 0).xy; }
[inline] float4 sf_texel_size(Texture2DArray t) { return float4(1 / sf_size_of(t), sf_size_of(t)); }

float4 tex3D(Texture3D t, float3 uv) { return sf_sample(t, sf_sampler_of(t), uv); }
float4 tex3Dlod(Texture3D t, float4 uv) { return sf_sample_level(t, sf_sampler_of(t), uv.xyz, uv.w); }
float4 tex3Dbias(Texture3D t, float4 uv) { return sf_sample_bias(t, sf_sampler_of(t), uv.xyz, uv.w); }
float4 tex3Dgrad(Texture3D t, float3 uv, float3 dx, float3 dy) { return sf_sample_gradient(t, sf_sampler_of(t), uv, dx, dy); }
float4 tex3D(Texture3D t, float3 uv, float3 dx, float3 dy) { return tex3Dgrad(t, uv, dx, dy); }
float4 sf_member__Sample(Texture3D t, SamplerState s, float3 uv) { return sf_sample(t, s, uv); }
float4 sf_member__SampleLevel(Texture3D t, SamplerState s, float3 uv, float level) { return sf_sample_level(t, s, uv, level); }
float4 sf_member__SampleBias(Texture3D t, SamplerState s, float3 uv, float bias) { return sf_sample_bias(t, s, uv, bias); }
float4 sf_member__SampleGrad(Texture3D t, SamplerState s, float3 uv, float3 dx, float3 dy) { return sf_sample_gradient(t, s, uv, dx, dy); }
Texture3D sf_member__tex(Texture3D t) { return t; }
SamplerState sf_member__samplerstate(Texture3D t) { return sf_sampler_of(t); }
float2 sf_size_of(Texture3D t) { return sf_texture_size(t, 0).xy; }
[inline] float4 sf_texel_size(Texture3D t) { return float4(1 / sf_size_of(t), sf_size_of(t)); }

float4 texCUBE(TextureCube t, float3 uv) { return sf_sample(t, sf_sampler_of(t), uv); }
float4 texCUBElod(TextureCube t, float4 uv) { return sf_sample_level(t, sf_sampler_of(t), uv.xyz, uv.w); }
float4 texCUBEbias(TextureCube t, float4 uv) { return sf_sample_bias(t, sf_sampler_of(t), uv.xyz, uv.w); }
float4 texCUBEgrad(TextureCube t, float3 uv, float3 dx, float3 dy) { return sf_sample_gradient(t, sf_sampler_of(t), uv, dx, dy); }
float4 texCUBE(TextureCube t, float3 uv, float3 dx, float3 dy) { return texCUBEgrad(t, uv, dx, dy); }
float4 sf_member__Sample(TextureCube t, SamplerState s, float3 uv) { return sf_sample(t, s, uv); }
float4 sf_member__SampleLevel(TextureCube t, SamplerState s, float3 uv, float level) { return sf_sample_level(t, s, uv, level); }
float4 sf_member__SampleBias(TextureCube t, SamplerState s, float3 uv, float bias) { return sf_sample_bias(t, s, uv, bias); }
float4 sf_member__SampleGrad(TextureCube t, SamplerState s, float3 uv, float3 dx, float3 dy) { return sf_sample_gradient(t, s, uv, dx, dy); }
TextureCube sf_member__tex(TextureCube t) { return t; }
SamplerState sf_member__samplerstate(TextureCube t) { return sf_sampler_of(t); }
float2 sf_size_of(TextureCube t) { return sf_texture_size(t, 0).xy; }
[inline] float4 sf_texel_size(TextureCube t) { return float4(1 / sf_size_of(t), sf_size_of(t)); }

float4 tex2Dproj(Texture2D t, float4 uv) { return tex2D(t, uv.xy / uv.w); }
float4 tex2Dproj(Texture2D t, float3 uv) { return tex2D(t, uv.xy / uv.z); }
float4 tex3Dproj(Texture3D t, float4 uv) { return tex3D(t, uv.xyz / uv.w); }
float4 texCUBEproj(TextureCube t, float4 uv) { return texCUBE(t, uv.xyz / uv.w); }
float4 tex1D(Texture2D t, float u) { return tex2D(t, float2(u, 0.5)); }
float4 sf_member__Sample(Texture2D t, SamplerState s, float2 uv, int2 offset) { return t.Sample(s, uv + offset / sf_size_of(t)); }
[inline] float4 sf_member__SampleLevel(Texture2D t, SamplerState s, float2 uv, float level, int2 offset)
{
    return t.SampleLevel(s, uv + offset * exp2(floor(level)) / sf_size_of(t), level);
}

float4 sf_member__Load(Texture2D t, int3 at) { return sf_load(t, at.xy, at.z); }
float4 sf_member__Load(Texture2D t, int3 at, int2 offset) { return sf_load(t, at.xy + offset, at.z); }
float4 sf_member__Load(Texture2DArray t, int4 at) { return sf_load(t, at.xyz, at.w); }
float4 sf_member__Load(Texture3D t, int4 at) { return sf_load(t, at.xyz, at.w); }
float4 sf_texel_at(Texture2D t, int2 at) { return sf_load(t, at, 0); }
float4 sf_texel_at(Texture2DArray t, int3 at) { return sf_load(t, at, 0); }
float4 sf_texel_at(Texture3D t, int3 at) { return sf_load(t, at, 0); }

// Compatibility has no textureGather().
[inline] float4 sf_gather(Texture2D t, SamplerState s, float2 uv, int channel)
{
    float2 texel = 1 / sf_size_of(t);
    float2 corner = (floor(uv / texel - 0.5) + 0.5) * texel;
    return float4(t.SampleLevel(s, corner + float2(0, texel.y), 0)[channel], t.SampleLevel(s, corner + texel, 0)[channel],
                  t.SampleLevel(s, corner + float2(texel.x, 0), 0)[channel], t.SampleLevel(s, corner, 0)[channel]);
}
float4 sf_member__Gather(Texture2D t, SamplerState s, float2 uv) { return sf_gather(t, s, uv, 0); }
float4 sf_member__GatherRed(Texture2D t, SamplerState s, float2 uv) { return sf_gather(t, s, uv, 0); }
float4 sf_member__GatherGreen(Texture2D t, SamplerState s, float2 uv) { return sf_gather(t, s, uv, 1); }
float4 sf_member__GatherBlue(Texture2D t, SamplerState s, float2 uv) { return sf_gather(t, s, uv, 2); }
float4 sf_member__GatherAlpha(Texture2D t, SamplerState s, float2 uv) { return sf_gather(t, s, uv, 3); }

[inline] void sf_member__GetDimensions(Texture2D t, out float width, out float height)
{
    float2 size = sf_size_of(t);
    width = size.x;
    height = size.y;
}
[inline] void sf_member__GetDimensions(Texture2D t, int level, out float width, out float height, out float levels)
{
    float2 size = sf_texture_size(t, level);
    width = size.x;
    height = size.y;
    levels = floor(log2(max(sf_size_of(t).x, sf_size_of(t).y))) + 1;
}
[inline] void sf_member__GetDimensions(Texture2DArray t, out float width, out float height, out float layers)
{
    float3 size = sf_texture_size(t, 0);
    width = size.x;
    height = size.y;
    layers = size.z;
}
[inline] void sf_member__GetDimensions(Texture3D t, out float width, out float height, out float depth)
{
    float3 size = sf_texture_size(t, 0);
    width = size.x;
    height = size.y;
    depth = size.z;
}
[inline] void sf_member__GetDimensions(TextureCube t, out float width, out float height) { width = height = sf_size_of(t).x; }
[inline] void sf_member__GetDimensions(TextureCube t, int level, out float width, out float height, out float levels)
{
    width = height = sf_texture_size(t, level).x;
    levels = floor(log2(sf_size_of(t).x)) + 1;
}
[inline] float sf_member__CalculateLevelOfDetailUnclamped(Texture2D t, SamplerState s, float2 uv)
{
    float2 texels = uv * sf_size_of(t);
    return log2(max(length(ddx(texels)), length(ddy(texels))));
}
float sf_member__CalculateLevelOfDetail(Texture2D t, SamplerState s, float2 uv) { return max(t.CalculateLevelOfDetailUnclamped(s, uv), 0); }

SamplerState sf_member__samplerstate(SamplerState s) { return s; }
float4 sf_member__texelSize(Texture2D t) { return sf_texel_size(t); }
float4 sf_member__scaleTranslate(Texture2D t) { return sf_tiling_of(t); }
float2 sf_member__GetTransformedUV(Texture2D t, float2 uv) { return uv * sf_tiling_of(t).xy + sf_tiling_of(t).zw; }
static const float4 sf_no_tiling = float4(1, 1, 0, 0);

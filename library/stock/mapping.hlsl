// HDRP lays a texture on by a UV set, or projects it along one axis or all three.
// A normal map is read as a tilt, which is what to add to the surface's own unit normal. Tilts add up.

#if _MAPPING_IN_OBJECT_SPACE
#define MAPPING_POSITION sf_position_os
#define MAPPING_NORMAL normalize(sf_normal_os)
#else
#define MAPPING_POSITION sf_position_ws
#define MAPPING_NORMAL sf_normal_ws
#endif

// Only triplanar mapping has the last three.
struct Mapping {
  float2 uv;
  float2 uv_x;
  float2 uv_z;
  float3 weights;
};

[inline] Mapping projected_or(float2 uv, float world_scale) {
  Mapping mapping = (Mapping)0;
#if _MAPPING_PLANAR || _MAPPING_TRIPLANAR
  float3 position = MAPPING_POSITION * world_scale;
  mapping.uv = position.xz;
  mapping.uv_x = position.zy;
  mapping.uv_z = position.xy;
  float3 facing = max(abs(MAPPING_NORMAL) - 0.2, 0.0);
  facing *= facing * facing;
  mapping.weights = facing / (facing.x + facing.y + facing.z);
#else
  mapping.uv = uv;
#endif
  return mapping;
}

#if _BASE_ON_UV1
#define BASE_UV sf_uv1
#elif _BASE_ON_UV2
#define BASE_UV sf_uv2
#elif _BASE_ON_UV3
#define BASE_UV sf_uv3
#else
#define BASE_UV sf_uv0
#endif

#if _DETAIL_ON_UV1
#define DETAIL_UV sf_uv1
#else
#define DETAIL_UV sf_uv0
#endif

[inline] Mapping base_mapping(float world_scale) { return projected_or(BASE_UV.xy, world_scale); }
[inline] Mapping detail_mapping(float world_scale) { return projected_or(DETAIL_UV.xy, world_scale); }

[inline] Mapping tile(Mapping mapping, float4 tiling_and_offset) {
  mapping.uv = tile(mapping.uv, tiling_and_offset);
  mapping.uv_x = tile(mapping.uv_x, tiling_and_offset);
  mapping.uv_z = tile(mapping.uv_z, tiling_and_offset);
  return mapping;
}

[inline] float4 read(sampler2D map, Mapping mapping) {
#if _MAPPING_TRIPLANAR
  return tex2D(map, mapping.uv_x) * mapping.weights.x + tex2D(map, mapping.uv) * mapping.weights.y +
         tex2D(map, mapping.uv_z) * mapping.weights.z;
#else
  return tex2D(map, mapping.uv);
#endif
}

// How far a normal leans along U and V, for each unit that it rises.
float2 slope(float2 packed) {
  float2 lean = packed * 2.0 - 1.0;
  return lean * rsqrt(max(1.0 - dot(lean, lean), 0.0001));
}

// A detail map has its normal in alpha and green.
[inline] float2 read_slope(sampler2D map, float2 uv, bool is_detail) {
  return slope(is_detail ? tex2D(map, uv).ag : sf_unpack_normal(tex2D(map, uv)).xy * 0.5 + 0.5);
}

[inline] float3 read_tilt(sampler2D map, Mapping mapping, float scale, bool is_detail) {
  float2 along_y = read_slope(map, mapping.uv, is_detail) * scale;
#if _MAPPING_TRIPLANAR
  float2 along_x = read_slope(map, mapping.uv_x, is_detail) * scale;
  float2 along_z = read_slope(map, mapping.uv_z, is_detail) * scale;
  return float3(0.0, along_x.yx) * mapping.weights.x + float3(along_y.x, 0.0, along_y.y) * mapping.weights.y +
         float3(along_z, 0.0) * mapping.weights.z;
#elif _MAPPING_PLANAR
  return float3(along_y.x, 0.0, along_y.y);
#else
  return float3(along_y, 0.0);
#endif
}

// `side` scales the tilt by its X and the normal by its Z, to turn a back face over.
[inline] void set_tilted_normal(float3 tilt, float3 side) {
#if _MAPPING_PLANAR || _MAPPING_TRIPLANAR
  float3 normal = MAPPING_NORMAL;
  normal = normal * side.z + (tilt - dot(tilt, normal) * normal) * side.x;
#if _MAPPING_IN_OBJECT_SPACE
  normal = TransformObjectToWorldNormal(normal);
#endif
  sf_set_normal_ws(normalize(normal));
#else
  sf_set_normal_ts(normalize(float3(tilt.xy, 1.0)) * side);
#endif
}

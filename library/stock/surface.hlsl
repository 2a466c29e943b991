// What the stock shaders have in common.

[inline] float2 tile(float2 uv, float4 tiling_and_offset) { return uv * tiling_and_offset.xy + tiling_and_offset.zw; }

[inline] float3 to_world(float3 normal_ts) {
  return normalize(normal_ts.x * sf_tangent_ws + normal_ts.y * sf_bitangent_ws + normal_ts.z * sf_normal_ws);
}

// How far one step of parallax moves the UV.
[inline] float2 parallax_shift(float height, float amplitude) {
  float3 view = float3(dot(sf_view_direction_ws, sf_tangent_ws), dot(sf_view_direction_ws, sf_bitangent_ws),
                       dot(sf_view_direction_ws, sf_normal_ws));
  return ParallaxOffset1Step(height, amplitude, view);
}

[inline] void clip_below(float alpha, float cutoff) {
#if _ALPHATEST_ON
  clip(alpha - cutoff);
#endif
}

// With multiplicative blending, a transparent surface is a white one.
[inline] float3 modulate_by_alpha(float3 color, float alpha) {
#if _ALPHAMODULATE_ON
  return lerp(1.0, color, alpha);
#else
  return color;
#endif
}

[inline] float3 premultiply(float3 color, float alpha) {
#if _ALPHAPREMULTIPLY_ON
  return color * alpha;
#else
  return color;
#endif
}

[feature("no_specular")] [inline] void leave_out_highlights() {}
[feature("no_shadows")] [inline] void leave_out_shadows() {}

[inline] void finish_surface(float3 emission, float alpha) {
#if _SPECULARHIGHLIGHTS_OFF && (_GLOSSYREFLECTIONS_OFF || _ENVIRONMENTREFLECTIONS_OFF)
  sf_set_no_specular();
#elif _SPECULARHIGHLIGHTS_OFF
  leave_out_highlights();
#endif
#if _RECEIVE_SHADOWS_OFF
  leave_out_shadows();
#endif
  sf_use_fog();
  sf_output(float4(emission, alpha));
}

// Glass fades its diffuse light and keeps its reflections. In the built-in pipeline, what it reflects it also hides.
[inline] float glass_alpha(float alpha, float reflectivity) {
#if _ALPHAPREMULTIPLY_ON && REFLECTION_HIDES
  return lerp(alpha, 1.0, reflectivity);
#else
  return alpha;
#endif
}

[inline] void set_metallic_surface(float3 albedo, float metallic, float3 emission, float alpha) {
#if _ALPHAPREMULTIPLY_ON
  sf_set_albedo(albedo * lerp(alpha, 1.0, metallic));
#else
  sf_set_albedo(albedo);
#endif
  sf_set_metallic(metallic);
#ifdef UNITY_COLORSPACE_GAMMA
  finish_surface(emission, glass_alpha(alpha, lerp(0.220916, 1.0, metallic)));
#else
  finish_surface(emission, glass_alpha(alpha, lerp(0.04, 1.0, metallic)));
#endif
}

[inline] void set_specular_surface(float3 albedo, float3 specular, float3 emission, float alpha) {
  sf_set_albedo_and_specular(premultiply(albedo, alpha), specular);
  finish_surface(emission, glass_alpha(alpha, max(specular.r, max(specular.g, specular.b))));
}

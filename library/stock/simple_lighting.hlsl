// URP's Simple Lit model: Lambert, which Godot has, and Blinn-Phong, which it lacks.

// `specular` has the smoothness in alpha.
float3 blinn_phong(float3 albedo, float4 specular, float3 normal, float3 view, float3 to_light) {
  float highlight = pow(saturate(dot(normal, normalize(to_light + view))), exp2(10.0 * specular.a + 1.0));
  return albedo * saturate(dot(normal, to_light)) + specular.rgb * highlight;
}

[inline] void set_simple_surface(float3 albedo, float4 specular, float3 normal_ts, float3 emission, float alpha) {
#if _SPECGLOSSMAP || _SPECULAR_COLOR
  float3 diffuse = premultiply(albedo, alpha);
  float3 normal = to_world(normal_ts);
  float3 direct = sf_light_color * sf_light_attenuation *
                  blinn_phong(diffuse, specular, normal, sf_view_direction_ws, sf_light_direction);
  for (int i = 0; i < sf_additional_light_count; i++) {
    direct += sf_additional_light_color * sf_additional_light_attenuation *
              blinn_phong(diffuse, specular, normal, sf_view_direction_ws, sf_additional_light_direction);
  }
  finish_surface(emission + direct + diffuse * sf_ambient(normal), alpha);
#else
  sf_set_albedo(premultiply(albedo, alpha));
  sf_set_no_specular();
#if _NORMALMAP
  sf_set_normal_ts(normal_ts);
#endif
  finish_surface(emission, alpha);
#endif
}

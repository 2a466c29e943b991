// The fragment stage of a Lit graph's generated code.

float4 frag(Varyings input) : SV_Target {
    SurfaceDescription surface = BuildSurfaceDescription(input);
    float alpha = saturate(sf_graph_alpha(surface));
    float3 albedo = AlphaPremultiply(AlphaModulate(surface.BaseColor, alpha), alpha);
#ifdef _SPECULAR_SETUP
    sf_light_standard_specular(albedo, surface.Specular, saturate(surface.Smoothness), surface.Occlusion);
#else
    sf_light_standard(albedo, saturate(surface.Metallic), saturate(surface.Smoothness), surface.Occlusion);
#endif
#ifdef _CLEARCOAT
    sf_set_clear_coat(saturate(surface.CoatMask), saturate(surface.CoatSmoothness));
#endif
#if defined(_NORMALMAP) && _NORMAL_DROPOFF_TS
    sf_set_normal_ts(surface.NormalTS);
#elif defined(_NORMALMAP) && _NORMAL_DROPOFF_OS
    sf_set_normal_ws(TransformObjectToWorldNormal(surface.NormalOS));
#elif defined(_NORMALMAP) && _NORMAL_DROPOFF_WS
    sf_set_normal_ws(surface.NormalWS);
#endif
    sf_use_fog();
    return float4(surface.Emission, alpha);
}

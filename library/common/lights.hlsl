// The lights of Unity's vertex-lit path and of fixed-function passes.

// Diffuse light from every light. The main light casts no shadow in this path.
[approximate("vertex-lit")]
float3 sf_vertex_lights(float3 normal) {
    return sf_light_color * max(dot(normal, sf_light_direction), 0.0) +
           sf_additional_light_color * sf_additional_light_attenuation * sf_additional_light_count *
               max(dot(normal, sf_additional_light_direction), 0.0);
}

// Blinn's highlight, on the lit side only.
float sf_blinn_highlight(float3 normal, float3 to_light, float3 to_camera, float exponent) {
    float alignment = max(dot(normal, normalize(to_light + to_camera)), 1e-6);
    return dot(normal, to_light) > 0.0 ? pow(alignment, exponent) : 0.0;
}

float3 sf_vertex_highlights(float exponent) {
    return sf_light_color * sf_blinn_highlight(sf_normal_ws, sf_light_direction, sf_view_direction_ws, exponent) +
           sf_additional_light_color * sf_additional_light_attenuation * sf_additional_light_count *
               sf_blinn_highlight(sf_normal_ws, sf_additional_light_direction, sf_view_direction_ws, exponent);
}

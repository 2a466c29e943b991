// The nodes that work on normals and directions.

[inline]
float4 sf_tangent_normal_texel(float4 texel) {
    return float4(sf_unpack_normal(texel), texel.a);
}

[inline]
float4 sf_object_normal_texel(float4 texel) {
    return float4(texel.rgb * 2.0 - 1.0, texel.a);
}

[noinline]
float3 sf_normal_strength(float3 normal, float strength) {
    return float3(normal.xy * strength, lerp(1.0, normal.z, saturate(strength)));
}

[noinline]
float3 sf_blend_normals(float3 a, float3 b) {
    return SafeNormalize(float3(a.xy + b.xy, a.z * b.z));
}

float3 sf_blend_normals_reoriented(float3 base, float3 detail) { return BlendNormalRNM(base, detail); }

// Tilts a surface's normal by how `height` changes from pixel to pixel.
float3 sf_normal_from_height(float height, float strength, float3 position, float3 normal) {
    float3 across = ddx(position);
    float3 normal_to_across = cross(normal, across);
    float3 normal_to_up = cross(ddy(position), normal);
    float area = dot(across, normal_to_up);
    float3 slope = (ddx(height) * normal_to_up + ddy(height) * normal_to_across) / max(abs(area), 1.2e-15);
    return SafeNormalize(normal - strength * (area < 0.0 ? -slope : slope));
}

// Takes red as the height.
float3 sf_normal_from_texture(Texture2D heights, SamplerState state, float2 uv, float offset, float strength) {
    float gap = 0.1 * offset * offset * offset;
    float2 beside = float2(heights.Sample(state, uv + float2(gap, 0.0)).r, heights.Sample(state, uv + float2(0.0, gap)).r);
    return normalize(float3((heights.Sample(state, uv).r - beside) * strength, 1.0));
}

float3 sf_rotate_about_axis(float3 position, float3 axis, float angle) {
    float3 unit_axis = normalize(axis);
    float3 along = unit_axis * dot(unit_axis, position);
    return along + (position - along) * cos(angle) + cross(unit_axis, position) * sin(angle);
}

// The inverse transpose.
float3x3 sf_dual_frame(float3x3 frame) {
    float3 first = cross(frame[1], frame[2]);
    return float3x3(first, cross(frame[2], frame[0]), cross(frame[0], frame[1])) / dot(frame[0], first);
}

float sf_ior_to_reflectance(float ratio) {
    return (ratio - 1.0) * (ratio - 1.0) / ((ratio + 1.0) * (ratio + 1.0));
}

// Past the critical angle the ray is reflected, or else stays in the surface's plane.
float3 sf_refract_between(float3 incident, float3 normal, float source_ior, float medium_ior, bool reflects) {
    float ratio = max(source_ior, 1.0) / max(medium_ior, 1.0);
    float cosine = dot(incident, normal);
    float refracted_cosine2 = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
    if (reflects && refracted_cosine2 < 0.0) {
        return reflect(incident, normal);
    }
    return ratio * incident - (ratio * cosine + sqrt(max(refracted_cosine2, 0.0))) * normal;
}

// Into a denser medium, the share that passes. Out of one, the share that is reflected.
float sf_refraction_intensity(float cosine, float source_ior, float medium_ior, float past_critical_angle) {
    float ratio = max(medium_ior, 1.0) / max(source_ior, 1.0);
    if (ratio >= 1.0) {
        float grazing = 1.0 - cosine;
        return saturate((1.0 - sf_ior_to_reflectance(ratio)) * (1.0 - grazing * grazing * grazing * grazing * grazing));
    }
    float root2 = ratio * ratio + cosine * cosine - 1.0;
    if (root2 < 0.0) {
        return past_critical_angle;
    }
    float root = sqrt(root2);
    float across = (root - cosine) / (root + cosine);
    float along = (ratio * ratio * cosine - root) / (ratio * ratio * cosine + root);
    return 0.5 * (across * across + along * along);
}

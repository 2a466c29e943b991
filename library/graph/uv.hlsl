// The nodes that move UVs and that read textures in their own ways.

// Turns clockwise, by radians.
float2 sf_rotate_uv(float2 uv, float2 center, float angle) {
    float2 arm = uv - center;
    return center + arm * cos(angle) + float2(arm.y, -arm.x) * sin(angle);
}

// Twice the distance, and the angle from +V in turns.
[noinline]
float2 sf_polar_coordinates(float2 arm) {
    return float2(2.0 * length(arm), atan2(arm.x, arm.y) / 6.28);
}

float2 sf_radial_shear(float2 uv, float2 center, float2 strength) {
    float2 arm = uv - center;
    return uv + float2(arm.y, -arm.x) * dot(arm, arm) * strength;
}

float2 sf_spherize(float2 uv, float2 center, float2 strength) {
    float2 arm = uv - center;
    float distance2 = dot(arm, arm);
    return uv + arm * distance2 * distance2 * strength;
}

// One frame of a sheet. Frames count from the far side on an axis where `reversed` is 1.
float2 sf_flipbook(float2 uv, float2 grid, float frame, float2 reversed) {
    float index = floor(fmod(frame + 0.00001, grid.x * grid.y));
    float row = floor((index + 0.5) / grid.x);
    float2 cell = float2(index - row * grid.x, row);
    return (uv + lerp(cell, grid - 1.0 - cell, reversed)) / grid;
}

float2 sf_parallax_offset(float height, float amplitude, float3 view) { return ParallaxOffset1Step(height, amplitude, view); }

// Follows a ray that moves by `sweep` as it sinks from height 1 to 0. Gives the UV offset and the height where it hits.
float3 sf_march_heights(Texture2D heights, SamplerState state, float4 channel, float2 uv, float2 sweep, float steps, float lod) {
    int count = (int)clamp(steps, 1.0, 256.0);
    // The ray's height, and how far that is above the surface, on each side of the hit.
    float2 above = float2(1.0, 1.0 - dot(heights.SampleLevel(state, uv, lod), channel));
    float2 below = above;
    for (int i = 1; i <= count + 1; i++) {
        above = below;
        float ray = 1.0 - (float)i / count;
        below = float2(ray, ray - dot(heights.SampleLevel(state, uv + sweep * (1.0 - ray), lod), channel));
        if (below.y < 0.0) {
            break;
        }
    }
    float3 hit = 0.0;
    for (int j = 0; j < 3; j++) {
        float ray = (above.x * below.y - below.x * above.y) / (below.y - above.y);
        hit.xy = sweep * (1.0 - ray);
        hit.z = dot(heights.SampleLevel(state, uv + hit.xy, lod), channel);
        if (abs(ray - hit.z) <= 0.01) {
            break;
        }
        if (ray < hit.z) {
            below = float2(ray, ray - hit.z);
        } else {
            above = float2(ray, ray - hit.z);
        }
    }
    return hit;
}

float3 sf_triplanar_weights(float3 normal, float sharpness) {
    float3 weights = pow(max(abs(normal), 0.0000001), min(sharpness, 158.0));
    return weights / (weights.x + weights.y + weights.z);
}

float4 sf_triplanar(Texture2D map, SamplerState state, float3 position, float3 normal, float sharpness) {
    float3 weights = sf_triplanar_weights(normal, sharpness);
    return map.Sample(state, position.zy) * weights.x + map.Sample(state, position.xz) * weights.y +
           map.Sample(state, position.xy) * weights.z;
}

// Each side's normal is bent by the surface's own, in the space of `position`.
float3 sf_triplanar_normal(Texture2D map, SamplerState state, float3 position, float3 normal, float sharpness) {
    float3 weights = sf_triplanar_weights(normal, sharpness);
    float3 side = sf_unpack_normal(map.Sample(state, position.zy));
    float3 top = sf_unpack_normal(map.Sample(state, position.xz));
    float3 front = sf_unpack_normal(map.Sample(state, position.xy));
    return float3(side.z * normal.x, side.yx + normal.yz) * weights.x +
           float3(top.x + normal.x, top.z * normal.y, top.y + normal.z) * weights.y +
           float3(front.xy + normal.xy, front.z * normal.z) * weights.z;
}

float sf_mip_level_at(float2 uv, float2 size) {
    float2 across = ddx(uv * size);
    float2 up = ddy(uv * size);
    return 0.5 * log2(max(dot(across, across), dot(up, up)));
}

float sf_clamped_mip_level_at(float2 uv, float2 size) {
    return clamp(sf_mip_level_at(uv, size), 0.0, floor(log2(max(size.x, size.y))));
}

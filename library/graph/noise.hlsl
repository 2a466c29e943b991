// The noise nodes. Each has two forms, as graphs from before 2021.2 use a hash made of floats.

[noinline]
float sf_sine_hash(float2 seed) {
    return frac(sin(dot(seed, float2(12.9898, 78.233))) * 43758.5453);
}

// Two numbers from 0 to 1 for a cell of the grid.
float2 sf_cell_hash(float2 cell) {
    uint2 bits = (uint2)(int2)round(cell);
    uint key = bits.y ^ 1103515245u;
    uint mixed = (bits.x + key) * key;
    mixed = (mixed ^ (mixed >> 5u)) * 668265261u;
    return float2(mixed >> 8u, (key ^ (mixed << 3u)) >> 8u) / 16777215.0;
}

float2 sf_cell_hash_legacy(float2 cell) {
    float2 angles = float2(dot(cell, float2(15.27, 99.41)), dot(cell, float2(47.63, 89.98)));
    return frac(sin(angles));
}

// From -1 to 1, by a permutation modulo 289.
float sf_permutation_hash(float2 cell) {
    float2 wrapped = fmod(cell, 289.0);
    float index = fmod((34.0 * wrapped.x + 1.0) * wrapped.x, 289.0) + wrapped.y;
    return frac(fmod((34.0 * index + 1.0) * index, 289.0) / 41.0) * 2.0 - 1.0;
}

// Between a cell's corners, which are in the order (0, 0), (1, 0), (0, 1), (1, 1).
[noinline]
float sf_between_corners(float4 corners, float2 weight) {
    return lerp(lerp(corners.x, corners.y, weight.x), lerp(corners.z, corners.w, weight.x), weight.y);
}

float sf_value_noise(float2 position) {
    float2 cell = floor(position);
    float4 corners = float4(sf_cell_hash(cell).x, sf_cell_hash(cell + float2(1.0, 0.0)).x,
                            sf_cell_hash(cell + float2(0.0, 1.0)).x, sf_cell_hash(cell + 1.0).x);
    return sf_between_corners(corners, smoothstep(0.0, 1.0, frac(position)));
}

float sf_value_noise_legacy(float2 position) {
    float2 cell = floor(position);
    float4 corners = float4(sf_sine_hash(cell), sf_sine_hash(cell + float2(1.0, 0.0)),
                            sf_sine_hash(cell + float2(0.0, 1.0)), sf_sine_hash(cell + 1.0));
    return sf_between_corners(corners, smoothstep(0.0, 1.0, frac(position)));
}

// Three octaves.
float sf_simple_noise(float2 uv, float scale) {
    float2 position = uv * scale;
    return 0.125 * sf_value_noise(position) + 0.25 * sf_value_noise(position * 0.5) + 0.5 * sf_value_noise(position * 0.25);
}

// Three octaves.
float sf_simple_noise_legacy(float2 uv, float scale) {
    float2 position = uv * scale;
    return 0.125 * sf_value_noise_legacy(position) + 0.25 * sf_value_noise_legacy(position * 0.5) +
           0.5 * sf_value_noise_legacy(position * 0.25);
}

// Each corner's hash picks a slope, and the slopes are blended across the cell.
float sf_blend_slopes(float4 hashes, float2 offset) {
    float4 slope_x = hashes - floor(hashes + 0.5);
    float4 slope_y = abs(hashes) - 0.5;
    float4 heights = slope_x * (offset.x - float4(0.0, 1.0, 0.0, 1.0)) + slope_y * (offset.y - float4(0.0, 0.0, 1.0, 1.0));
    float2 weight = offset * offset * offset * (offset * (offset * 6.0 - 15.0) + 10.0);
    return sf_between_corners(heights * rsqrt(slope_x * slope_x + slope_y * slope_y), weight) + 0.5;
}

float sf_gradient_noise(float2 position) {
    float2 cell = floor(position);
    float4 hashes = float4(sf_cell_hash(cell).x, sf_cell_hash(cell + float2(1.0, 0.0)).x,
                           sf_cell_hash(cell + float2(0.0, 1.0)).x, sf_cell_hash(cell + 1.0).x);
    return sf_blend_slopes(hashes, frac(position));
}

float sf_gradient_noise_legacy(float2 position) {
    float2 cell = floor(position);
    float4 hashes = float4(sf_permutation_hash(cell), sf_permutation_hash(cell + float2(1.0, 0.0)),
                           sf_permutation_hash(cell + float2(0.0, 1.0)), sf_permutation_hash(cell + 1.0));
    return sf_blend_slopes(hashes, frac(position));
}

// Keeps the nearer of a cell's site and the one so far, as its distance and its cell's value.
float2 sf_nearer_site(float2 nearest, float2 to_cell, float2 hash, float angle) {
    float2 site = float2(sin(hash.y * angle), cos(hash.x * angle)) * 0.5 + 0.5;
    float gap = length(to_cell + site);
    return gap < nearest.x ? float2(gap, site.x) : nearest;
}

// The distance to the nearest site, and a value for its cell.
float2 sf_voronoi(float2 position, float angle) {
    float2 nearest = float2(8.0, 0.0);
    for (int i = 0; i < 9; i++) {
        float2 neighbor = float2(i - i / 3 * 3, i / 3) - 1.0;
        nearest = sf_nearer_site(nearest, neighbor - frac(position), sf_cell_hash(floor(position) + neighbor), angle);
    }
    return nearest;
}

// The distance to the nearest site, and a value for its cell.
float2 sf_voronoi_legacy(float2 position, float angle) {
    float2 nearest = float2(8.0, 0.0);
    for (int i = 0; i < 9; i++) {
        float2 neighbor = float2(i - i / 3 * 3, i / 3) - 1.0;
        nearest = sf_nearer_site(nearest, neighbor - frac(position), sf_cell_hash_legacy(floor(position) + neighbor), angle);
    }
    return nearest;
}

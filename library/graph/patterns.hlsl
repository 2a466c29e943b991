// The patterns of Shader Graph's Procedural Patterns sample, for graphs whose project does not hold that sample.
// `position` is the UV times the pattern's tiling.

// From 0 at whole numbers to a half between them.
[noinline]
float sf_from_nearest_whole(float value) {
    return abs(value - round(value));
}

// 1 in every second row or column.
[noinline]
float2 sf_odd_cells(float2 position) {
    return step(1.0, fmod(position, 2.0));
}

// A ring around the origin. Each edge is given from its outside to its inside.
float sf_soft_ring(float2 position, float2 outer, float2 inner) {
    float radius = length(position);
    return smoothstep(outer.x, outer.y, radius) - smoothstep(inner.x, inner.y, radius);
}

// Tiles of rings, each tile mirrored at random.
float sf_bacteria(float2 position, float seed) {
    float choice = frac(2.0 * sf_simple_noise_legacy(floor(position), seed) - 1.0);
    float2 tile = frac(position);
    bool2 is_mirrored = bool2(choice >= 0.75 || (choice >= 0.25 && choice < 0.5), choice >= 0.5);
    tile = is_mirrored ? 1.0 - tile : tile;
    float2 small = float2(0.2, 0.15);
    return sf_soft_ring(tile, small + 0.25, small + 0.15) + sf_soft_ring(tile, small + 0.5, small + 0.4) +
           sf_soft_ring(tile - float2(0.5, 1.0), small, small - 0.1) + sf_soft_ring(tile - float2(1.0, 0.5), small, small - 0.1);
}

// The bricks' mask, and a random number for each brick.
float2 sf_bricks(float2 uv, float2 tiling, float size, float offset) {
    float2 position = uv * tiling;
    position.x += offset * sf_odd_cells(position).y;
    // The longer side is stretched, so that the joints are about as wide both ways.
    float2 stretch = float2(tiling.y > tiling.x, tiling.x > tiling.y) / tiling.yx;
    return float2(sf_rectangle(frac(position), size + stretch), sf_sine_hash(floor(position)));
}

float sf_dots(float2 position, float size, float2 offset) {
    return sf_ellipse(frac(position + offset * sf_odd_cells(position).yx), (float2)size);
}

float sf_herringbone(float2 position, float width, float cells) {
    float2 joints = round(position);
    float2 lines = smoothstep(0.5 * width + 0.05, 0.5 * width, abs(position - joints));
    float2 along = joints - floor(position.yx) - float2(1.0, 0.0);
    float period = 2.0 * cells;
    lines -= step(round(cells) + 0.5, fmod(fmod(along, period) + period, period));
    return max(lines.x, lines.y);
}

float sf_hex_lattice(float2 position, float scale, float edge) {
    float column = 1.5 * position.x;
    float2 cell = abs(fmod(float2(column, position.y + 0.5 * fmod(floor(column), 2.0)), 1.0) - 0.5);
    return smoothstep(0.0, edge, 2.0 * abs(max(1.5 * cell.x + cell.y, 2.0 * cell.y) - scale));
}

float sf_houndstooth(float2 position, float teeth) {
    float3 phase = frac(float3(position, (position.x + position.y) * teeth));
    float3 bands = smoothstep(0.5, 0.55, phase) - smoothstep(0.95, 1.0, phase);
    return lerp(bands.x, bands.y, bands.z);
}

// Bands around the whole numbers.
[noinline]
float sf_bands(float value) {
    return smoothstep(0.25, 0.275, sf_from_nearest_whole(value));
}

float sf_spiral(float2 arm, float arms, float width, float separation) {
    float2 polar = sf_polar_coordinates(arm);
    float turns = polar.x / (2.0 * separation) - polar.y * arms;
    return smoothstep(0.4, 0.6, sf_from_nearest_whole(turns) * abs(separation) * 6.2832 * width);
}

float sf_whirl(float2 arm, float arms, float width, float twist) {
    float2 polar = sf_polar_coordinates(arm);
    return smoothstep(0.45, 0.55, sf_from_nearest_whole((polar.y - polar.x * twist / 6.2832) * arms) * width);
}

float sf_truchet(float2 position, float seed, float repetition) {
    float2 tile = frac(position * float2(sign(cos(length(ceil(position)) * seed)), 1.0));
    float ring = frac(repetition * min(length(tile), length(1.0 - tile)));
    return smoothstep(0.2, 0.4, ring) - smoothstep(0.6, 0.8, ring);
}

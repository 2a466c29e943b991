// The shape nodes. A size of 1 fills the UV square, and edges are smoothed over one pixel.

// 1 where `reach` is below 1.
[noinline]
float sf_inside(float reach) {
    return saturate((1.0 - reach) / fwidth(reach));
}

[noinline]
float sf_ellipse(float2 uv, float2 size) {
    return sf_inside(length((uv * 2.0 - 1.0) / size));
}

float sf_polygon(float2 uv, float sides, float2 size) {
    float wedge = 6.2831853 / sides;
    float2 position = (uv * 2.0 - 1.0) / (size * cos(wedge / 2.0));
    float angle = atan2(position.x, -position.y);
    return sf_inside(length(position) * cos(floor(angle / wedge + 0.5) * wedge - angle));
}

float sf_rounded_polygon(float2 uv, float2 size, float sides, float roundness) {
    float half_wedge = 3.14159265 / floor(abs(sides));
    float2 position = (uv * 2.0 - 1.0) / (size == 0.0 ? 0.000001 : size) / cos(half_wedge);
    // From the middle of the nearest side.
    float angle = abs(fmod(atan2(position.y, position.x) + 7.85398163 + half_wedge, 2.0 * half_wedge) - half_wedge);
    float rounded = clamp(roundness, 0.000001, 1.0) * half_wedge;
    float straight = half_wedge - rounded;
    // A corner is an arc around a point on the line to it.
    float to_center = tan(straight) / sin(half_wedge);
    float radius = 1.0 - to_center * cos(half_wedge);
    float turn = half_wedge * (1.0 - (angle - straight) / rounded);
    float arc = sqrt(to_center * to_center + radius * radius + 2.0 * to_center * radius * cos(turn));
    return sf_inside(length(position) * (angle > straight ? 1.0 / arc : cos(angle)));
}

float sf_rectangle(float2 uv, float2 size) {
    float2 outside = abs(uv * 2.0 - 1.0) - size;
    float2 cover = saturate(1.0 - outside / fwidth(outside));
    return min(cover.x, cover.y);
}

// The share of the pixel that the rectangle covers.
float sf_smooth_rectangle(float2 uv, float2 size) {
    float2 position = uv * 2.0 - 1.0;
    float2 pixel = min(fwidth(position), 0.5);
    float2 cover = min(saturate(0.5 + (size - abs(position)) / pixel), 2.0 * size / pixel);
    return cover.x * cover.y;
}

float sf_rounded_rectangle(float2 uv, float2 size, float radius) {
    float corner = max(min(abs(radius * 2.0), min(abs(size.x), abs(size.y))), 0.00001);
    float reach = length(max(abs(uv * 2.0 - 1.0) - size + corner, 0.0)) / corner;
    return saturate((1.0 - reach) / max(fwidth(reach), 0.00001));
}

// 0 or 1 by square, fading to a half where the squares are too small to see.
float sf_checkerboard(float2 uv, float2 frequency) {
    float2 position = (uv + 0.5) * frequency;
    float2 across = ddx(position);
    float2 up = ddy(position);
    float2 pixel = sqrt(across * across + up * up);
    float2 side = clamp((4.0 * abs(frac(position + 0.25) - 0.5) - 1.0) * 0.35 / pixel, -1.0, 1.0);
    float sharpness = sqrt(saturate(1.1 - max(pixel.x, pixel.y)));
    return saturate(0.5 + 0.5 * side.x * side.y * sharpness);
}

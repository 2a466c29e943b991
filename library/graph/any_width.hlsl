// The nodes that work on a vector of any width.

[noinline]
floatN sf_remap(floatN value, float2 from, float2 to) {
    return to.x + (value - from.x) * (to.y - to.x) / (from.y - from.x);
}

floatN sf_blend_overlay(floatN base, floatN blend) {
    floatN screened = 1.0 - 2.0 * (1.0 - base) * (1.0 - blend);
    return lerp(screened, 2.0 * base * blend, step(base, 0.5));
}

floatN sf_blend_linear_light(floatN base, floatN blend) {
    floatN sum = base + 2.0 * blend - 1.0;
    return lerp(max(sum, 0.0), min(sum, 1.0), step(0.5, blend));
}

floatN sf_blend_pin_light(floatN base, floatN blend) {
    return lerp(min(2.0 * base, blend), max(2.0 * base - 1.0, blend), step(0.5, blend));
}

floatN sf_blend_soft_light(floatN base, floatN blend) {
    floatN reach = lerp(base - base * base, sqrt(base) - base, step(0.5, blend));
    return base + (2.0 * blend - 1.0) * reach;
}

floatN sf_blend_vivid_light(floatN base, floatN blend) {
    floatN safe_base = clamp(base, 0.000001, 0.999999);
    floatN burned = 1.0 - (1.0 - blend) / (2.0 * safe_base);
    return lerp(burned, blend / (2.0 * (1.0 - safe_base)), step(0.5, safe_base));
}

floatN sf_noise_sine_wave(floatN phase, float2 range) {
    floatN wave = sin(phase);
    floatN jitter = frac(sin((wave - sin(phase + 1.0)) * 91.2228) * 43758.5453);
    return wave + lerp(range.x, range.y, jitter);
}

floatN sf_dielectric_reflectance(floatN ratio, float cosine) {
    floatN root = sqrt(max(ratio * ratio + cosine * cosine - 1.0, 0.0));
    floatN across = (root - cosine) / (root + cosine);
    floatN along = ((root + cosine) * cosine - 1.0) / ((root - cosine) * cosine + 1.0);
    return 0.5 * across * across * (1.0 + along * along);
}

floatN sf_conductor_reflectance(floatN ratio, floatN extinction, float cosine) {
    float sine2 = 1.0 - cosine * cosine;
    floatN real_part = ratio * ratio - extinction * extinction - sine2;
    floatN modulus = sqrt(real_part * real_part + 4.0 * ratio * ratio * extinction * extinction);
    floatN cross_term = 2.0 * cosine * sqrt(0.5 * (modulus + real_part));
    floatN across = (modulus + cosine * cosine - cross_term) / (modulus + cosine * cosine + cross_term);
    floatN tilted = cosine * cosine * modulus + sine2 * sine2;
    return 0.5 * across * (1.0 + (tilted - cross_term * sine2) / (tilted + cross_term * sine2));
}

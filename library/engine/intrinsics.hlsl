// The intrinsics of HLSL and Cg that Godot lacks.

// Unlike mod(), the result has the sign of x.
[noinline] floatN fmod(floatN x, floatN y) { return x - y * trunc(x / y); }

// Godot's % gives other results than HLSL's for negative numbers.
[noinline] int sf_imod(int x, int y) { return x - y * (x / y); }
[noinline] int2 sf_imod(int2 x, int2 y) { return x - y * (x / y); }
[noinline] int3 sf_imod(int3 x, int3 y) { return x - y * (x / y); }
[noinline] int4 sf_imod(int4 x, int4 y) { return x - y * (x / y); }

// pow() of a negative number is undefined in Godot.
[noinline] floatN sf_odd_pow(floatN x, floatN power) { return sign(x) * pow(abs(x), power); }

[inline] void clip(floatN x) { if (any(x < 0)) discard; }
[inline] void sincos(floatN angle, out floatN sine, out floatN cosine) { sine = sin(angle); cosine = cos(angle); }
[inline] floatN modf(floatN x, out floatN whole) { whole = trunc(x); return x - whole; }
floatN frexp(floatN x, out floatN exponent)
{
    exponent = x == 0 ? 0 : floor(log2(abs(x))) + 1;
    return x * exp2(-exponent);
}
floatN ldexp(floatN x, floatN exponent) { return x * exp2(exponent); }
floatN log10(floatN x) { return log(x) / log(10.0); }
floatN mad(floatN a, floatN b, floatN c) { return a * b + c; }
floatN fma(floatN a, floatN b, floatN c) { return a * b + c; }
floatN rcp(floatN x) { return 1 / x; }
float4 dst(float4 a, float4 b) { return float4(1, a.y * b.y, a.z, b.w); }
float4 lit(float n_dot_l, float n_dot_h, float power)
{
    return float4(1, max(n_dot_l, 0), n_dot_l < 0 || n_dot_h < 0 ? 0 : pow(n_dot_h, power), 1);
}
bool isfinite(float x) { return !isinf(x) && !isnan(x); }

// Y is up for the author's code and down for Godot.
floatN ddy(floatN x) { return -sf_ddy_down(x); }
floatN ddy_fine(floatN x) { return ddy(x); }
floatN ddy_coarse(floatN x) { return ddy(x); }
floatN ddx_fine(floatN x) { return ddx(x); }
floatN ddx_coarse(floatN x) { return ddx(x); }

floatN asfloat(floatN x) { return x; }
floatN asfloat(intN x) { return sf_int_as_float(x); }
floatN asfloat(uintN x) { return sf_uint_as_float(x); }
intN asint(floatN x) { return sf_float_as_int(x); }
intN asint(intN x) { return x; }
intN asint(uintN x) { return x; }
uintN asuint(floatN x) { return sf_float_as_uint(x); }
uintN asuint(intN x) { return x; }
uintN asuint(uintN x) { return x; }

uint f32tof16(float x) { return sf_pack_halves(float2(x, 0)); }
float f16tof32(uint bits) { return sf_unpack_halves(bits).x; }

// Compatibility has no bitCount(), findMSB() or bitfieldReverse().
uint countbits(uint bits)
{
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    return (((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24;
}
uint firstbitlow(uint bits) { return bits == 0 ? 0xFFFFFFFFu : countbits((bits - 1) & ~bits); }
uint firstbithigh(uint bits)
{
    for (uint shift = 1; shift < 32; shift *= 2) bits |= bits >> shift;
    return countbits(bits) - 1;
}
uint reversebits(uint bits)
{
    uint reversed = 0;
    for (uint i = 0; i < 32; i++) reversed |= ((bits >> i) & 1) << (31 - i);
    return reversed;
}

#ifndef EXAMPLE_MULTI_RIPPLE
#define EXAMPLE_MULTI_RIPPLE

// A script sets both. Each impact is (u, v, when it happened, unused).
float4 _Impacts[8];
float _ImpactCount;

// Rings that spread from the impact and die away. Beyond the front the surface is still.
float RippleHeight(float reach, float age, float frequency, float speed, float damping)
{
    float front = speed * age;
    return reach <= front ? sin(frequency * (reach - front)) * exp(-damping * age) : 0;
}

void MultiRipple_float(float2 UV, float Time, float Frequency, float Speed, float Damping, out float Height)
{
    Height = 0;
    for (int index = 0; index < _ImpactCount; ++index)
    {
        float4 impact = _Impacts[index];
        Height += RippleHeight(length(UV - impact.xy), max(0, Time - impact.z), Frequency, Speed, Damping);
    }
}

#endif

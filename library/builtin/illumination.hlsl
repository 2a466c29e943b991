// UnityGlobalIllumination.cginc and UnityImageBasedLighting.cginc: the light that reaches a surface.

struct UnityLight {
    float3 color;
    float3 dir;
    float ndotl;
};

struct UnityIndirect {
    float3 diffuse;
    float3 specular;
};

struct UnityGI {
    UnityLight light;
    UnityIndirect indirect;
};

struct UnityGIInput {
    UnityLight light;
    float3 worldPos;
    float3 worldViewDir;
    float atten;
    float3 ambient;
    float4 lightmapUV;
    float4 boxMin[2];
    float4 boxMax[2];
    float4 probePosition[2];
    float4 probeHDR[2];
};

struct Unity_GlossyEnvironmentData {
    float roughness;
    float3 reflUVW;
};

void ResetUnityLight(out UnityLight light) {
    light = (UnityLight)0;
    light.dir = float3(0.0, 1.0, 0.0);
}

void ResetUnityGI(out UnityGI gi) {
    gi = (UnityGI)0;
    gi.light.dir = float3(0.0, 1.0, 0.0);
}

Unity_GlossyEnvironmentData UnityGlossyEnvironmentSetup(float smoothness, float3 view, float3 normal, float3 specular) {
    Unity_GlossyEnvironmentData gloss;
    gloss.roughness = 1.0 - smoothness;
    gloss.reflUVW = reflect(-view, normal);
    return gloss;
}

float perceptualRoughnessToMipmapLevel(float perceptual_roughness) {
    return perceptual_roughness * UNITY_SPECCUBE_LOD_STEPS;
}

float mipmapLevelToPerceptualRoughness(float level) {
    return level / UNITY_SPECCUBE_LOD_STEPS;
}

float3 Unity_GlossyEnvironment(TextureCube probe, SamplerState state, float4 instructions, Unity_GlossyEnvironmentData gloss) {
    float level = perceptualRoughnessToMipmapLevel(gloss.roughness * (1.7 - 0.7 * gloss.roughness));
    return probe.SampleLevel(state, gloss.reflUVW, level).rgb;
}

float3 Unity_GlossyEnvironment(TextureCube probe, SamplerState state, float4 instructions, float3 direction, float roughness) {
    return probe.SampleLevel(state, direction, perceptualRoughnessToMipmapLevel(roughness * (1.7 - 0.7 * roughness))).rgb;
}

UnityGI UnityGI_Base(UnityGIInput data, float occlusion, float3 normal) {
    UnityGI gi = (UnityGI)0;
    gi.light = data.light;
    gi.light.color *= data.atten;
#ifndef UNITY_PASS_FORWARDADD
    gi.indirect.diffuse = (data.ambient + sf_ambient(normal)) * occlusion;
#endif
    return gi;
}

float3 UnityGI_IndirectSpecular(UnityGIInput data, float occlusion, Unity_GlossyEnvironmentData gloss) {
#ifdef UNITY_PASS_FORWARDADD
    return 0.0;
#else
    return sf_reflection(gloss.reflUVW, gloss.roughness) * occlusion;
#endif
}

float3 UnityGI_IndirectSpecular(UnityGIInput data, float occlusion, float3 normal, Unity_GlossyEnvironmentData gloss) {
    return UnityGI_IndirectSpecular(data, occlusion, gloss);
}

UnityGI UnityGlobalIllumination(UnityGIInput data, float occlusion, float3 normal) {
    return UnityGI_Base(data, occlusion, normal);
}

UnityGI UnityGlobalIllumination(UnityGIInput data, float occlusion, float3 normal, Unity_GlossyEnvironmentData gloss) {
    UnityGI gi = UnityGI_Base(data, occlusion, normal);
    gi.indirect.specular = UnityGI_IndirectSpecular(data, occlusion, gloss);
    return gi;
}

UnityGI UnityGlobalIllumination(UnityGIInput data, float occlusion, float smoothness, float3 normal, bool reflects = true) {
    UnityGI gi = UnityGI_Base(data, occlusion, normal);
    if (reflects) {
        Unity_GlossyEnvironmentData gloss = UnityGlossyEnvironmentSetup(smoothness, data.worldViewDir, normal, 0.0);
        gi.indirect.specular = UnityGI_IndirectSpecular(data, occlusion, gloss);
    }
    return gi;
}

#define UNITY_GLOSSY_ENV_FROM_SURFACE(name, surface, data) \
    Unity_GlossyEnvironmentData g = UnityGlossyEnvironmentSetup(surface.Smoothness, data.worldViewDir, surface.Normal, 0.0);
#define UNITY_GI(gi, surface, data) \
    gi = UnityGlobalIllumination(data, surface.Occlusion, surface.Smoothness, surface.Normal);

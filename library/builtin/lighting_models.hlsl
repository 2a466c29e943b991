// Lighting.cginc and UnityPBSLighting.cginc. Godot lights a surface shader that names one of these models; the
// functions are for custom models that call them.

#define UNITY_LIGHT_FUNCTION_APPLY_INDIRECT

float4 _SpecColor;

struct SurfaceOutput {
    float3 Albedo;
    float3 Normal;
    float3 Emission;
    float Specular;
    float Gloss;
    float Alpha;
};

struct SurfaceOutputStandard {
    float3 Albedo;
    float3 Normal;
    float3 Emission;
    float Metallic;
    float Smoothness;
    float Occlusion;
    float Alpha;
};

struct SurfaceOutputStandardSpecular {
    float3 Albedo;
    float3 Specular;
    float3 Normal;
    float3 Emission;
    float Smoothness;
    float Occlusion;
    float Alpha;
};

float4 UnityLambertLight(SurfaceOutput surface, UnityLight light) {
    return float4(surface.Albedo * light.color * max(dot(surface.Normal, light.dir), 0.0), surface.Alpha);
}

float4 UnityBlinnPhongLight(SurfaceOutput surface, float3 view, UnityLight light) {
    float highlight = pow(max(dot(surface.Normal, normalize(light.dir + view)), 0.0), surface.Specular * 128.0);
    return UnityLambertLight(surface, light) + float4(light.color * _SpecColor.rgb * highlight * surface.Gloss, 0.0);
}

float4 LightingLambert(SurfaceOutput surface, UnityGI gi) {
    return UnityLambertLight(surface, gi.light) + float4(surface.Albedo * gi.indirect.diffuse, 0.0);
}

float4 LightingBlinnPhong(SurfaceOutput surface, float3 view, UnityGI gi) {
    return UnityBlinnPhongLight(surface, view, gi.light) + float4(surface.Albedo * gi.indirect.diffuse, 0.0);
}

void LightingLambert_GI(SurfaceOutput surface, UnityGIInput data, inout UnityGI gi) {
    gi = UnityGI_Base(data, 1.0, surface.Normal);
}

void LightingBlinnPhong_GI(SurfaceOutput surface, UnityGIInput data, inout UnityGI gi) {
    gi = UnityGI_Base(data, 1.0, surface.Normal);
}

float4 sf_standard_lighting(float3 diffuse, float3 specular, float one_minus_reflectivity, float smoothness, float alpha,
                            float3 normal, float3 view, UnityGI gi) {
    float coverage;
    float3 faded = PreMultiplyAlpha(diffuse, alpha, one_minus_reflectivity, coverage);
    return float4(BRDF1_Unity_PBS(faded, specular, one_minus_reflectivity, smoothness, normalize(normal), view, gi.light,
                                  gi.indirect).rgb, coverage);
}

float4 LightingStandard(SurfaceOutputStandard surface, float3 view, UnityGI gi) {
    float3 specular;
    float one_minus_reflectivity;
    float3 diffuse = DiffuseAndSpecularFromMetallic(surface.Albedo, surface.Metallic, specular, one_minus_reflectivity);
    return sf_standard_lighting(diffuse, specular, one_minus_reflectivity, surface.Smoothness, surface.Alpha,
                                surface.Normal, view, gi);
}

float4 LightingStandardSpecular(SurfaceOutputStandardSpecular surface, float3 view, UnityGI gi) {
    float one_minus_reflectivity;
    float3 diffuse = EnergyConservationBetweenDiffuseAndSpecular(surface.Albedo, surface.Specular, one_minus_reflectivity);
    return sf_standard_lighting(diffuse, surface.Specular, one_minus_reflectivity, surface.Smoothness, surface.Alpha,
                                surface.Normal, view, gi);
}

void LightingStandard_GI(SurfaceOutputStandard surface, UnityGIInput data, inout UnityGI gi) {
    UNITY_GI(gi, surface, data)
}

void LightingStandardSpecular_GI(SurfaceOutputStandardSpecular surface, UnityGIInput data, inout UnityGI gi) {
    UNITY_GI(gi, surface, data)
}

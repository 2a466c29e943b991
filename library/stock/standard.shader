// The built-in pipeline's physical shaders: metallic, SPECULAR_SETUP and ROUGHNESS_SETUP.
Shader "$NAME" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    _MainTex ("Albedo", 2D) = "white" {}
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    _Glossiness ("Smoothness", Range(0, 1)) = 0.5
    _GlossMapScale ("Smoothness Scale", Range(0, 1)) = 1
    [Gamma] _Metallic ("Metallic", Range(0, 1)) = 0
    _MetallicGlossMap ("Metallic Map", 2D) = "white" {}
    _SpecColor ("Specular", Color) = (0.2, 0.2, 0.2, 1)
    _SpecGlossMap ("Specular Map", 2D) = "white" {}
    [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    _BumpScale ("Normal Scale", Float) = 1
    _ParallaxMap ("Height Map", 2D) = "black" {}
    _Parallax ("Height Scale", Range(0.005, 0.08)) = 0.02
    _OcclusionMap ("Occlusion", 2D) = "white" {}
    _OcclusionStrength ("Occlusion Strength", Range(0, 1)) = 1
    _EmissionMap ("Emission Map", 2D) = "white" {}
    [HDR] [Gamma] _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
    [Header(Detail)] _DetailMask ("Detail Mask", 2D) = "white" {}
    _DetailAlbedoMap ("Detail Albedo", 2D) = "grey" {}
    [Normal] _DetailNormalMap ("Detail Normal Map", 2D) = "bump" {}
    _DetailNormalMapScale ("Detail Normal Scale", Float) = 1
    [HideInInspector] _SrcBlend ("", Float) = 1
    [HideInInspector] _DstBlend ("", Float) = 0
    [HideInInspector] _ZWrite ("", Float) = 1
  }
  SubShader {
    $STATE
    Pass {
      Name "FORWARD"
      Tags { "LightMode" = "ForwardBase" }
      Blend [_SrcBlend] [_DstBlend]
      ZWrite [_ZWrite]

      CGPROGRAM
      $FEATURES
      #pragma shader_feature _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON
      #pragma shader_feature _METALLICGLOSSMAP
      #pragma shader_feature _SPECGLOSSMAP
      #pragma shader_feature _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
      #pragma shader_feature _NORMALMAP
      #pragma shader_feature _PARALLAXMAP
      #pragma shader_feature _OCCLUSIONMAP
      #pragma shader_feature _EMISSION
      #pragma shader_feature _DETAIL_MULX2
      #pragma shader_feature _DETAIL_ON_UV1
      #pragma shader_feature _SPECULARHIGHLIGHTS_OFF
      #pragma shader_feature _GLOSSYREFLECTIONS_OFF
      #define REFLECTION_HIDES 1
      #include "UnityStandardUtils.cginc"
      #include "surface.hlsl"

      sampler2D _MainTex, _MetallicGlossMap, _SpecGlossMap, _BumpMap, _ParallaxMap, _OcclusionMap, _EmissionMap;
      sampler2D _DetailMask, _DetailAlbedoMap, _DetailNormalMap;
      float4 _Color, _SpecColor, _EmissionColor;
      float _Cutoff, _Glossiness, _GlossMapScale, _Metallic, _BumpScale, _Parallax, _OcclusionStrength;
      float _DetailNormalMapScale;

      void sf_fragment() {
        float2 uv = tile(sf_uv0.xy, _MainTex_ST);
      #if _DETAIL_ON_UV1
        float2 detail_uv = tile(sf_uv1.xy, _DetailAlbedoMap_ST);
      #else
        float2 detail_uv = tile(sf_uv0.xy, _DetailAlbedoMap_ST);
      #endif
      #if _PARALLAXMAP
        float2 shift = parallax_shift(tex2D(_ParallaxMap, uv).g, _Parallax);
        uv += shift;
        detail_uv += shift;
      #endif

        float4 texel = tex2D(_MainTex, uv);
        float3 albedo = texel.rgb * _Color.rgb;
      #if _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A && !ROUGHNESS_SETUP
        float alpha = _Color.a;
      #else
        float alpha = texel.a * _Color.a;
      #endif
        clip_below(alpha, _Cutoff);

        float3 normal = UnpackScaleNormal(tex2D(_BumpMap, uv), _BumpScale);
      #if _DETAIL_MULX2
        float detail_mask = tex2D(_DetailMask, uv).a;
        albedo *= lerp(1.0, tex2D(_DetailAlbedoMap, detail_uv).rgb * unity_ColorSpaceDouble.rgb, detail_mask);
        float3 detail_normal = UnpackScaleNormal(tex2D(_DetailNormalMap, detail_uv), _DetailNormalMapScale);
        normal = lerp(normal, BlendNormals(normal, detail_normal), detail_mask);
      #endif
      #if _NORMALMAP
        sf_set_normal_ts(normal);
      #endif

      #if SPECULAR_SETUP && _SPECGLOSSMAP
        float4 gloss = tex2D(_SpecGlossMap, uv);
        #define SPECULAR gloss.rgb
        #define SMOOTHNESS gloss.a * _GlossMapScale
      #elif !SPECULAR_SETUP && _METALLICGLOSSMAP
        float4 gloss = tex2D(_MetallicGlossMap, uv);
        #define METALLIC gloss.r
        #define SMOOTHNESS gloss.a * _GlossMapScale
      #else
        #define SPECULAR _SpecColor.rgb
        #define METALLIC _Metallic
        #define SMOOTHNESS _Glossiness
      #endif
      #if ROUGHNESS_SETUP && _SPECGLOSSMAP
        sf_set_smoothness(1.0 - tex2D(_SpecGlossMap, uv).r);
      #elif ROUGHNESS_SETUP
        sf_set_smoothness(1.0 - _Glossiness);
      #elif _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
        sf_set_smoothness(texel.a * _GlossMapScale);
      #else
        sf_set_smoothness(SMOOTHNESS);
      #endif
      #if _OCCLUSIONMAP
        sf_set_occlusion(lerp(1.0, tex2D(_OcclusionMap, uv).g, _OcclusionStrength));
      #endif

      #if _EMISSION
        float3 emission = tex2D(_EmissionMap, uv).rgb * _EmissionColor.rgb;
      #else
        inline float3 emission = 0.0;
      #endif
      #if SPECULAR_SETUP
        set_specular_surface(albedo, SPECULAR, emission, alpha);
      #else
        set_metallic_surface(albedo, METALLIC, emission, alpha);
      #endif
      }
      ENDCG
    }
  }
  Fallback "VertexLit"
}

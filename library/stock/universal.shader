// URP's mesh shaders: PHYSICAL (Lit and Complex Lit), SIMPLE, BAKED, and with none of these, Unlit.
Shader "$NAME" {
  Properties {
    [MainTexture] _BaseMap ("Base Map", 2D) = "white" {}
    [MainColor] _BaseColor ("Base Color", Color) = (1, 1, 1, 1)
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    _Smoothness ("Smoothness", Range(0, 1)) = 0.5
    _Metallic ("Metallic", Range(0, 1)) = 0
    _MetallicGlossMap ("Metallic Map", 2D) = "white" {}
    _SpecColor ("Specular", Color) = (0.2, 0.2, 0.2, 1)
    _SpecGlossMap ("Specular Map", 2D) = "white" {}
    [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    _BumpScale ("Normal Scale", Float) = 1
    _ParallaxMap ("Height Map", 2D) = "black" {}
    _Parallax ("Height Scale", Range(0.005, 0.08)) = 0.005
    _OcclusionMap ("Occlusion", 2D) = "white" {}
    _OcclusionStrength ("Occlusion Strength", Range(0, 1)) = 1
    _EmissionMap ("Emission Map", 2D) = "white" {}
    [HDR] _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
    [Header(Detail)] _DetailMask ("Detail Mask", 2D) = "white" {}
    _DetailAlbedoMap ("Detail Albedo", 2D) = "linearGrey" {}
    _DetailAlbedoMapScale ("Detail Albedo Scale", Range(0, 2)) = 1
    [Normal] _DetailNormalMap ("Detail Normal Map", 2D) = "bump" {}
    _DetailNormalMapScale ("Detail Normal Scale", Range(0, 2)) = 1
    [Header(Clear Coat)] _ClearCoatMap ("Clear Coat Map", 2D) = "white" {}
    _ClearCoatMask ("Clear Coat Mask", Range(0, 1)) = 0
    _ClearCoatSmoothness ("Clear Coat Smoothness", Range(0, 1)) = 1
    [HideInInspector] _SrcBlend ("", Float) = 1
    [HideInInspector] _DstBlend ("", Float) = 0
    [HideInInspector] _ZWrite ("", Float) = 1
    [HideInInspector] _Cull ("", Float) = 2
  }
  SubShader {
    Tags { "RenderPipeline" = "UniversalPipeline" }
    $STATE
    Pass {
      Name "ForwardLit"
      Tags { "LightMode" = "UniversalForward" }
      Blend [_SrcBlend] [_DstBlend]
      ZWrite [_ZWrite]
      Cull [_Cull]

      HLSLPROGRAM
      $FEATURES
      #pragma shader_feature _ALPHATEST_ON
      #pragma shader_feature _ _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
      #pragma shader_feature _NORMALMAP
      #pragma shader_feature _EMISSION
      #pragma shader_feature _SPECULAR_SETUP
      #pragma shader_feature _METALLICSPECGLOSSMAP
      #pragma shader_feature _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
      #pragma shader_feature _PARALLAXMAP
      #pragma shader_feature _OCCLUSIONMAP
      #pragma shader_feature _ _DETAIL_MULX2 _DETAIL_SCALED
      #pragma shader_feature _ _CLEARCOAT _CLEARCOATMAP
      #pragma shader_feature _SPECULARHIGHLIGHTS_OFF
      #pragma shader_feature _ENVIRONMENTREFLECTIONS_OFF
      #pragma shader_feature _RECEIVE_SHADOWS_OFF
      #pragma shader_feature _ _SPECGLOSSMAP _SPECULAR_COLOR
      #pragma shader_feature _GLOSSINESS_FROM_BASE_ALPHA
      #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
      #include "surface.hlsl"
      #include "simple_lighting.hlsl"

      sampler2D _BaseMap, _MetallicGlossMap, _SpecGlossMap, _BumpMap, _ParallaxMap, _OcclusionMap, _EmissionMap;
      sampler2D _DetailMask, _DetailAlbedoMap, _DetailNormalMap, _ClearCoatMap;
      float4 _BaseColor, _SpecColor, _EmissionColor;
      float _Cutoff, _Smoothness, _Metallic, _BumpScale, _Parallax, _OcclusionStrength;
      float _DetailAlbedoMapScale, _DetailNormalMapScale, _ClearCoatMask, _ClearCoatSmoothness;

      void sf_fragment() {
        float2 uv = tile(sf_uv0.xy, _BaseMap_ST);
      #if PHYSICAL && _PARALLAXMAP
        uv += parallax_shift(tex2D(_ParallaxMap, uv).g, _Parallax);
      #endif
        float4 texel = tex2D(_BaseMap, uv);
      #if PHYSICAL && _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
        float alpha = _BaseColor.a;
      #else
        float alpha = texel.a * _BaseColor.a;
      #endif
        clip_below(alpha, _Cutoff);
        float3 albedo = modulate_by_alpha(texel.rgb * _BaseColor.rgb, alpha);

      #if _NORMALMAP && PHYSICAL
        float3 normal = UnpackNormalScale(tex2D(_BumpMap, uv), _BumpScale);
      #elif _NORMALMAP
        float3 normal = UnpackNormal(tex2D(_BumpMap, uv));
      #elif PHYSICAL
        float3 normal = float3(0.0, 0.0, 1.0);
      #else
        inline float3 normal = float3(0.0, 0.0, 1.0);
      #endif
      #if _EMISSION
        float3 emission = tex2D(_EmissionMap, uv).rgb * _EmissionColor.rgb;
      #else
        inline float3 emission = 0.0;
      #endif

      #if PHYSICAL
        #if _DETAIL_MULX2 || _DETAIL_SCALED
          float detail_mask = tex2D(_DetailMask, uv).a;
          float2 detail_uv = tile(uv, _DetailAlbedoMap_ST);
          albedo *= lerp(1.0, 2.0 * tex2D(_DetailAlbedoMap, detail_uv).rgb, detail_mask * _DetailAlbedoMapScale);
          float3 detail_normal = UnpackNormalScale(tex2D(_DetailNormalMap, detail_uv), _DetailNormalMapScale);
          normal = lerp(normal, BlendNormalRNM(normal, normalize(detail_normal)), detail_mask);
        #endif
        #if _NORMALMAP || _DETAIL_MULX2 || _DETAIL_SCALED
          sf_set_normal_ts(normal);
        #endif

        #if _METALLICSPECGLOSSMAP && _SPECULAR_SETUP
          float4 gloss = tex2D(_SpecGlossMap, uv);
        #elif _METALLICSPECGLOSSMAP
          float4 gloss = tex2D(_MetallicGlossMap, uv);
        #endif
        #if _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
          sf_set_smoothness(texel.a * _Smoothness);
        #elif _METALLICSPECGLOSSMAP
          sf_set_smoothness(gloss.a * _Smoothness);
        #else
          sf_set_smoothness(_Smoothness);
        #endif
        #if _OCCLUSIONMAP
          sf_set_occlusion(lerp(1.0, tex2D(_OcclusionMap, uv).g, _OcclusionStrength));
        #endif
        #if CLEAR_COAT && _CLEARCOATMAP
          float2 coat = tex2D(_ClearCoatMap, uv).rg;
          sf_set_clear_coat(coat.r * _ClearCoatMask, coat.g * _ClearCoatSmoothness);
        #elif CLEAR_COAT && _CLEARCOAT
          sf_set_clear_coat(_ClearCoatMask, _ClearCoatSmoothness);
        #endif

        #if _SPECULAR_SETUP && _METALLICSPECGLOSSMAP
          set_specular_surface(albedo, gloss.rgb, emission, alpha);
        #elif _SPECULAR_SETUP
          set_specular_surface(albedo, _SpecColor.rgb, emission, alpha);
        #elif _METALLICSPECGLOSSMAP
          set_metallic_surface(albedo, gloss.r, emission, alpha);
        #else
          set_metallic_surface(albedo, _Metallic, emission, alpha);
        #endif

      #elif SIMPLE
        float4 specular = _SpecColor;
        #if _SPECGLOSSMAP
          specular *= tex2D(_SpecGlossMap, uv);
        #endif
        #if _GLOSSINESS_FROM_BASE_ALPHA
          specular.a = alpha;
        #endif
        set_simple_surface(albedo, specular, normal, emission, alpha);

      #elif BAKED
        finish_surface(premultiply(albedo, alpha) * sf_ambient(to_world(normal)), alpha);
      #else
        finish_surface(premultiply(albedo, alpha), alpha);
      #endif
      }
      ENDHLSL
    }
  }
  Fallback "VertexLit"
}

// The built-in pipeline's Standard particles, and with UNIVERSAL those of URP: PHYSICAL, SIMPLE or unlit.
Shader "$NAME" {
  Properties {
    _MainTex ("Albedo", 2D) = "white" {}
    _Color ("Color", Color) = (1, 1, 1, 1)
    _BaseMap ("Base Map", 2D) = "white" {}
    _BaseColor ("Base Color", Color) = (1, 1, 1, 1)
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    _MetallicGlossMap ("Metallic Map", 2D) = "white" {}
    $GAMMA _Metallic ("Metallic", Range(0, 1)) = 0
    _Glossiness ("Smoothness", Range(0, 1)) = 0.5
    _Smoothness ("Smoothness", Range(0, 1)) = 0.5
    _SpecGlossMap ("Specular Map", 2D) = "white" {}
    _SpecColor ("Specular", Color) = (1, 1, 1, 1)
    [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    _BumpScale ("Normal Scale", Float) = 1
    _EmissionMap ("Emission Map", 2D) = "white" {}
    [HDR] $GAMMA _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
    _SoftParticleFadeParams ("Soft Particles: near distance, 1 / fade length", Vector) = (0, 1, 0, 0)
    _CameraFadeParams ("Camera Fading: near distance, 1 / fade length", Vector) = (1, 1, 0, 0)
    _DistortionStrengthScaled ("Distortion Strength", Float) = 0.1
    _DistortionBlend ("Distortion Blend", Range(0, 1)) = 0.5
    [HideInInspector] _ColorAddSubDiff ("Vertex Color: factor, absolute", Vector) = (0, 0, 0, 0)
    [HideInInspector] _BlendOp ("", Float) = 0
    [HideInInspector] _SrcBlend ("", Float) = 1
    [HideInInspector] _DstBlend ("", Float) = 0
    [HideInInspector] _ZWrite ("", Float) = 1
    [HideInInspector] _Cull ("", Float) = 2
  }
  SubShader {
    $STATE
    Pass {
      BlendOp [_BlendOp]
      Blend [_SrcBlend] [_DstBlend]
      ZWrite [_ZWrite]
      Cull [_Cull]

      HLSLPROGRAM
      $FEATURES
      #pragma shader_feature _ALPHATEST_ON
      #pragma shader_feature _ _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
      #pragma shader_feature _ _COLOROVERLAY_ON _COLORCOLOR_ON _COLORADDSUBDIFF_ON
      #pragma shader_feature _NORMALMAP
      #pragma shader_feature _EMISSION
      #pragma shader_feature _METALLICGLOSSMAP
      #pragma shader_feature _METALLICSPECGLOSSMAP
      #pragma shader_feature _ _SPECGLOSSMAP _SPECULAR_COLOR
      #pragma shader_feature _GLOSSINESS_FROM_BASE_ALPHA
      #pragma shader_feature _SOFTPARTICLES_ON
      #pragma shader_feature _FADING_ON
      #pragma shader_feature _DISTORTION_ON
      #pragma shader_feature _RECEIVE_SHADOWS_OFF
      #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
      #include "surface.hlsl"
      #include "simple_lighting.hlsl"

      sampler2D _MainTex, _BaseMap, _MetallicGlossMap, _SpecGlossMap, _BumpMap, _EmissionMap;
      float4 _Color, _BaseColor, _SpecColor, _EmissionColor;
      float2 _SoftParticleFadeParams, _CameraFadeParams, _ColorAddSubDiff;
      float _Cutoff, _Metallic, _Glossiness, _Smoothness, _BumpScale, _DistortionStrengthScaled, _DistortionBlend;

      [inline] float3 with_particle_color(float3 base, float3 particle) {
      #if _COLOROVERLAY_ON
        return lerp(1.0 - 2.0 * (1.0 - base) * (1.0 - particle), 2.0 * base * particle, step(base, 0.5));
      #elif _COLORCOLOR_ON
        return HsvToRgb(float3(RgbToHsv(particle).xy, max(base.r, max(base.g, base.b))));
      #elif _COLORADDSUBDIFF_ON
        return lerp(base + particle * _ColorAddSubDiff.x, abs(base + particle * _ColorAddSubDiff.x), _ColorAddSubDiff.y);
      #else
        return base * particle;
      #endif
      }

      void sf_fragment() {
      #if UNIVERSAL
        inline float2 uv = sf_uv0.xy;
        float4 base = tex2D(_BaseMap, uv) * _BaseColor;
        float smoothness = _Smoothness;
      #else
        float2 uv = tile(sf_uv0.xy, _MainTex_ST);
        float4 base = tex2D(_MainTex, uv) * _Color;
        float smoothness = _Glossiness;
      #endif
        float3 albedo = with_particle_color(base.rgb, sf_vertex_color.rgb);
        float alpha = base.a * sf_vertex_color.a;

        float fade = 1.0;
      #if _SOFTPARTICLES_ON
        float gap = sf_eye_depth(tex2D(sf_scene_depth, sf_screen_uv).r) + sf_position_vs.z;
        fade *= saturate((gap - _SoftParticleFadeParams.x) * _SoftParticleFadeParams.y);
      #endif
      #if _FADING_ON
        fade *= saturate((-sf_position_vs.z - _CameraFadeParams.x) * _CameraFadeParams.y);
      #endif
      #if _EMISSION && UNIVERSAL
        float3 emission = tex2D(_EmissionMap, uv).rgb * _EmissionColor.rgb;
      #elif _EMISSION
        float3 emission = tex2D(_EmissionMap, uv).rgb * _EmissionColor.rgb * fade;
      #else
        inline float3 emission = 0.0;
      #endif
      // URP clips before fading, and premultiplies the colour. The built-in pipeline takes it to be premultiplied.
      #if UNIVERSAL
        clip_below(alpha, _Cutoff);
        albedo = premultiply(premultiply(albedo, alpha), fade);
      #else
        clip_below(alpha * fade, _Cutoff);
        albedo = premultiply(albedo, fade);
      #endif
        alpha *= fade;

      #if _NORMALMAP
        float3 normal = normalize(UnpackNormalScale(tex2D(_BumpMap, uv), _BumpScale));
      #else
        inline float3 normal = float3(0.0, 0.0, 1.0);
      #endif
      #if _DISTORTION_ON
        float3 behind = tex2D(sf_scene_color, sf_screen_uv + normal.xy * _DistortionStrengthScaled * alpha).rgb;
        albedo = lerp(behind, albedo, saturate(alpha - _DistortionBlend));
      #endif
        albedo = modulate_by_alpha(albedo, alpha);

      #if PHYSICAL
        #if UNIVERSAL ? _METALLICSPECGLOSSMAP : _METALLICGLOSSMAP
          float4 gloss = tex2D(_MetallicGlossMap, uv);
          float metallic = gloss.r;
          smoothness *= gloss.a;
        #else
          inline float metallic = _Metallic;
        #endif
        #if _NORMALMAP
          sf_set_normal_ts(normal);
        #endif
        sf_set_smoothness(smoothness);
        set_metallic_surface(albedo, metallic, emission, alpha);
      #elif SIMPLE
        #if _SPECGLOSSMAP
          float4 specular = tex2D(_SpecGlossMap, uv);
        #else
          float4 specular = _SpecColor;
        #endif
        #if _GLOSSINESS_FROM_BASE_ALPHA
          specular.a = alpha;
        #endif
        set_simple_surface(albedo, specular, normal, emission, alpha);
      #else
        finish_surface(albedo + emission, alpha);
      #endif
      }
      ENDHLSL
    }
  }
}

// HDRP's Lit, and with UNLIT its Unlit.
Shader "$NAME" {
  Properties {
    [MainColor] _BaseColor ("Base Color", Color) = (1, 1, 1, 1)
    [MainTexture] _BaseColorMap ("Base Map", 2D) = "white" {}
    _UnlitColor ("Color", Color) = (1, 1, 1, 1)
    _UnlitColorMap ("Color Map", 2D) = "white" {}
    _AlphaCutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    _AlphaRemapMin ("Alpha Minimum", Range(0, 1)) = 0
    _AlphaRemapMax ("Alpha Maximum", Range(0, 1)) = 1
    _Metallic ("Metallic", Range(0, 1)) = 0
    _Smoothness ("Smoothness", Range(0, 1)) = 0.5
    _MaskMap ("Mask Map", 2D) = "white" {}
    _MetallicRemapMin ("Metallic Minimum", Range(0, 1)) = 0
    _MetallicRemapMax ("Metallic Maximum", Range(0, 1)) = 1
    _SmoothnessRemapMin ("Smoothness Minimum", Range(0, 1)) = 0
    _SmoothnessRemapMax ("Smoothness Maximum", Range(0, 1)) = 1
    _AORemapMin ("Occlusion Minimum", Range(0, 1)) = 0
    _AORemapMax ("Occlusion Maximum", Range(0, 1)) = 1
    _SpecularColor ("Specular", Color) = (1, 1, 1, 1)
    _SpecularColorMap ("Specular Map", 2D) = "white" {}
    [Normal] _NormalMap ("Normal Map", 2D) = "bump" {}
    _NormalMapOS ("Object Space Normal Map", 2D) = "white" {}
    _NormalScale ("Normal Scale", Range(0, 8)) = 1
    _CoatMask ("Coat Mask", Range(0, 1)) = 0
    _CoatMaskMap ("Coat Mask Map", 2D) = "white" {}
    _TexWorldScale ("World Scale", Float) = 1
    [Header(Detail)] _DetailMap ("Detail Map", 2D) = "linearGrey" {}
    _DetailAlbedoScale ("Detail Albedo Scale", Range(0, 2)) = 1
    _DetailNormalScale ("Detail Normal Scale", Range(0, 2)) = 1
    _DetailSmoothnessScale ("Detail Smoothness Scale", Range(0, 2)) = 1
    [ToggleUI] _LinkDetailsWithBase ("Lock to Base Tiling", Float) = 1
    [Header(Emission)] [HDR] _EmissiveColor ("Emission", Color) = (0, 0, 0, 1)
    _EmissiveColorMap ("Emission Map", 2D) = "white" {}
    [ToggleUI] _AlbedoAffectEmissive ("Multiply with Base", Float) = 0
    [HideInInspector] _DoubleSidedConstants ("Normal Scale on Back Faces", Vector) = (1, 1, -1, 0)
    [HideInInspector] _SrcBlend ("", Float) = 1
    [HideInInspector] _DstBlend ("", Float) = 0
    [HideInInspector] _ZWrite ("", Float) = 1
    [HideInInspector] _ZTestTransparent ("", Float) = 4
    [HideInInspector] _CullMode ("", Float) = 2
  }
  SubShader {
    $STATE
    Pass {
      Name "Forward"
      Blend [_SrcBlend] [_DstBlend]
      ZWrite [_ZWrite]
      ZTest [_ZTestTransparent]
      Cull [_CullMode]

      HLSLPROGRAM
      $FEATURES
      #pragma shader_feature _ALPHATEST_ON
      #pragma shader_feature _ALPHAPREMULTIPLY_ON
      #pragma shader_feature _DOUBLESIDED_ON
      #pragma shader_feature _ _MAPPING_PLANAR _MAPPING_TRIPLANAR _BASE_ON_UV1 _BASE_ON_UV2 _BASE_ON_UV3
      #pragma shader_feature _MAPPING_IN_OBJECT_SPACE
      #pragma shader_feature _DETAIL_ON_UV1
      #pragma shader_feature _MASKMAP
      #pragma shader_feature _ _NORMALMAP _NORMALMAP_OBJECT_SPACE
      #pragma shader_feature _DETAIL_MAP
      #pragma shader_feature _EMISSIVE_COLOR_MAP
      #pragma shader_feature _EMISSIVE_MAPPING_BASE
      #pragma shader_feature _MATERIAL_FEATURE_SPECULAR_COLOR
      #pragma shader_feature _MATERIAL_FEATURE_CLEAR_COAT
      #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
      #include "surface.hlsl"
      #include "mapping.hlsl"

      sampler2D _BaseColorMap, _UnlitColorMap, _MaskMap, _SpecularColorMap, _NormalMap, _NormalMapOS, _CoatMaskMap;
      sampler2D _DetailMap, _EmissiveColorMap;
      float4 _BaseColor, _UnlitColor, _SpecularColor, _EmissiveColor;
      float3 _DoubleSidedConstants;
      float _AlphaCutoff, _AlphaRemapMin, _AlphaRemapMax, _Metallic, _Smoothness, _MetallicRemapMin, _MetallicRemapMax;
      float _SmoothnessRemapMin, _SmoothnessRemapMax, _AORemapMin, _AORemapMax, _NormalScale, _CoatMask, _TexWorldScale;
      float _DetailAlbedoScale, _DetailNormalScale, _DetailSmoothnessScale, _LinkDetailsWithBase, _AlbedoAffectEmissive;

      void sf_fragment() {
        Mapping base = tile(base_mapping(_TexWorldScale), _BaseColorMap_ST);
      #if UNLIT
        float4 color = tex2D(_UnlitColorMap, tile(sf_uv0.xy, _UnlitColorMap_ST)) * _UnlitColor;
      #else
        float4 color = read(_BaseColorMap, base) * _BaseColor;
      #endif
        float alpha = lerp(_AlphaRemapMin, _AlphaRemapMax, color.a);
        clip_below(alpha, _AlphaCutoff);

        float3 emission = _EmissiveColor.rgb;
      #if _EMISSIVE_COLOR_MAP && _EMISSIVE_MAPPING_BASE
        emission *= read(_EmissiveColorMap, base).rgb;
      #elif _EMISSIVE_COLOR_MAP
        emission *= tex2D(_EmissiveColorMap, tile(sf_uv0.xy, _EmissiveColorMap_ST)).rgb;
      #endif

      #if UNLIT
        finish_surface(color.rgb + emission, alpha);
      #else
        float3 albedo = color.rgb;
        #if _MASKMAP
          float4 mask = read(_MaskMap, base);
          float metallic = lerp(_MetallicRemapMin, _MetallicRemapMax, mask.r);
          float detail_mask = mask.b;
          float smoothness = lerp(_SmoothnessRemapMin, _SmoothnessRemapMax, mask.a);
          sf_set_occlusion(lerp(_AORemapMin, _AORemapMax, mask.g));
        #else
          inline float metallic = _Metallic;
          inline float detail_mask = 1.0;
          float smoothness = _Smoothness;
        #endif

        #if _NORMALMAP
          float3 tilt = read_tilt(_NormalMap, base, _NormalScale, false);
        #else
          float3 tilt = 0.0;
        #endif
        #if _DETAIL_MAP
          Mapping fine = tile(detail_mapping(_TexWorldScale), _DetailMap_ST);
          fine = tile(fine, lerp(float4(1.0, 1.0, 0.0, 0.0), _BaseColorMap_ST, _LinkDetailsWithBase));
          // Red pulls the colour, and blue the smoothness, toward black or white.
          float2 detail = read(_DetailMap, fine).rb * 2.0 - 1.0;
          float2 pull = saturate(abs(detail) * float2(_DetailAlbedoScale, _DetailSmoothnessScale));
          float3 root = lerp(sqrt(albedo), step(0.0, detail.x), pull.x * pull.x);
          albedo = lerp(albedo, saturate(root * root), detail_mask);
          smoothness = lerp(smoothness, step(0.0, detail.y), pull.y * detail_mask);
          tilt += read_tilt(_DetailMap, fine, _DetailNormalScale, true) * detail_mask;
        #endif

        #if _NORMALMAP_OBJECT_SPACE
          sf_set_normal_ws(TransformObjectToWorldNormal(read(_NormalMapOS, base).xyz * 2.0 - 1.0));
        #elif _DOUBLESIDED_ON
          set_tilted_normal(tilt, sf_is_front_face ? 1.0 : _DoubleSidedConstants);
        #elif _NORMALMAP || _DETAIL_MAP
          set_tilted_normal(tilt, 1.0);
        #endif
        sf_set_smoothness(smoothness);
        #if _MATERIAL_FEATURE_CLEAR_COAT
          sf_set_clear_coat(read(_CoatMaskMap, base).r * _CoatMask, 0.99);
        #endif

        emission *= lerp(1.0, albedo, _AlbedoAffectEmissive);
        #if _MATERIAL_FEATURE_SPECULAR_COLOR
          float3 specular = read(_SpecularColorMap, base).rgb * _SpecularColor.rgb;
          set_specular_surface(albedo, specular, premultiply(emission, alpha), alpha);
        #else
          set_metallic_surface(albedo, metallic, premultiply(emission, alpha), alpha);
        #endif
      #endif
      }
      ENDHLSL
    }
  }
  Fallback "VertexLit"
}

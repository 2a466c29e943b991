// The Lambert and Blinn-Phong shaders of Legacy Shaders/, Mobile/ and Nature/.
Shader "$NAME" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    _MainTex ("Texture", 2D) = "white" {}
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    _SpecColor ("Specular", Color) = (0.5, 0.5, 0.5, 1)
    _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
    _GlossMap ("Gloss, in alpha", 2D) = "black" {}
    [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
    _ParallaxMap ("Height, in alpha", 2D) = "black" {}
    _Parallax ("Height Scale", Range(0.005, 0.08)) = 0.02
    _Detail ("Detail", 2D) = "grey" {}
    _DecalTex ("Decal", 2D) = "black" {}
    _LightMap ("Light Map", 2D) = "black" {}
    _Illum ("Glow, in alpha", 2D) = "white" {}
    _Emission ("Emission", Color) = (0, 0, 0, 0)
    _Cube ("Reflection", Cube) = "grey" {}
    _ReflectColor ("Reflection Color", Color) = (1, 1, 1, 0.5)
  }
  SubShader {
    $STATE

    CGPROGRAM
    $FEATURES
    #pragma surface describe $SURFACE
    #include "surface.hlsl"

    sampler2D _MainTex, _GlossMap, _BumpMap, _ParallaxMap, _Detail, _DecalTex, _LightMap, _Illum;
    samplerCUBE _Cube;
    float4 _Color, _Emission, _ReflectColor;
    float _Shininess, _Parallax;

    struct Input {
      float2 uv_MainTex;
    };

    void describe(Input input, inout SurfaceOutput surface) {
    #if MOBILE || !(BUMPED || PARALLAX)
      float2 normal_uv = input.uv_MainTex;
    #else
      float2 normal_uv = tile(sf_uv0.xy, _BumpMap_ST);
    #endif
    #if PARALLAX
      float2 shift = parallax_shift(tex2D(_ParallaxMap, normal_uv).a, _Parallax);
    #else
      inline float2 shift = 0.0;
    #endif
      float4 texel = tex2D(_MainTex, input.uv_MainTex + shift);
      float4 color = texel;
    #if DECAL
      float4 decal = tex2D(_DecalTex, tile(sf_uv0.xy, _DecalTex_ST));
      color.rgb = lerp(color.rgb, decal.rgb, decal.a);
    #elif DETAIL
      color.rgb *= tex2D(_Detail, tile(sf_uv0.xy, _Detail_ST)).rgb * unity_ColorSpaceDouble.r;
    #elif SPRITE
      color *= sf_vertex_color;
    #elif SPEED_TREE
      clip(color.a * _Color.a - 1.0 / 3.0);
    #endif
    #if TREE_CREATOR
      color.rgb *= sf_vertex_color.rgb * sf_vertex_color.a;
    #endif
    #if !MOBILE || TREE_CREATOR || SPEED_TREE
      color *= _Color;
    #endif
      surface.Albedo = color.rgb;
      surface.Alpha = color.a;
      surface.Specular = _Shininess;
    #if TREE_CREATOR
      surface.Gloss = tex2D(_GlossMap, input.uv_MainTex).a;
    #else
      surface.Gloss = texel.a;
    #endif

    #if BUMPED || PARALLAX
      surface.Normal = UnpackNormal(tex2D(_BumpMap, normal_uv + shift));
      float3 normal = to_world(surface.Normal);
    #else
      float3 normal = sf_normal_ws;
    #endif
    #if GLOWING
      surface.Emission = color.rgb * tex2D(_Illum, tile(sf_uv0.xy, _Illum_ST) + shift).a;
    #elif REFLECTIVE
      surface.Emission = texCUBE(_Cube, reflect(-sf_view_direction_ws, normal)).rgb * _ReflectColor.rgb * texel.a;
    #elif LIGHT_MAPPED
      surface.Emission = color.rgb * tex2D(_LightMap, tile(sf_uv1.xy, _LightMap_ST)).rgb;
    #elif EMISSIVE
      surface.Emission = texel.rgb * _Emission.rgb;
    #endif
    }
    ENDCG
  }
  Fallback "VertexLit"
}

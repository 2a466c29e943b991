// Sprites, UI and text.
Shader "$NAME" {
  Properties {
    [PerRendererData] _MainTex ("Texture", 2D) = "white" {}
    _Color ("Tint", Color) = (1, 1, 1, 1)
    [Normal] _NormalMap ("Normal Map", 2D) = "bump" {}
    _DetailTex ("Detail", 2D) = "white" {}
    _Strength ("Detail Strength", Range(0, 1)) = 0.2
  }
  SubShader {
    Tags { "Queue" = "Transparent" }
    Cull Off
    ZWrite Off
    Blend SrcAlpha OneMinusSrcAlpha
    $STATE
    Pass {
      CGPROGRAM
      $FEATURES
      #pragma shader_feature UNITY_UI_ALPHACLIP
      #pragma shader_feature _NORMALMAP
      #include "surface.hlsl"

      sampler2D _MainTex, _NormalMap, _DetailTex;
      float4 _Color;
      float _Strength;

      void sf_fragment() {
      #if TILED
        float2 uv = tile(sf_uv0.xy, _MainTex_ST);
      #else
        inline float2 uv = sf_uv0.xy;
      #endif
      #if TEXT
        float4 color = float4(1.0, 1.0, 1.0, tex2D(_MainTex, uv).a) * sf_vertex_color * _Color;
      #else
        float4 color = tex2D(_MainTex, uv) * sf_vertex_color * _Color;
      #endif
      #if DETAIL
        float4 detail = tex2D(_DetailTex, tile(sf_uv0.xy, _DetailTex_ST));
        color.rgb *= lerp(1.0, detail.rgb, detail.a * _Strength);
      #endif
      #if UNITY_UI_ALPHACLIP
        clip(color.a - 0.001);
      #endif
      #if LIT
        sf_set_albedo(color.rgb);
        #if _NORMALMAP
          sf_set_normal_ts(UnpackNormal(tex2D(_NormalMap, uv)));
        #endif
        sf_output(float4(0.0, 0.0, 0.0, color.a));
      #else
        sf_output(color);
      #endif
      }
      ENDCG
    }
  }
}

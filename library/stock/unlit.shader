// The built-in pipeline's Unlit shaders.
Shader "$NAME" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    _MainTex ("Texture", 2D) = "white" {}
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
  }
  SubShader {
    $STATE
    Pass {
      CGPROGRAM
      $FEATURES
      #include "surface.hlsl"

      sampler2D _MainTex;
      float4 _Color;
      float _Cutoff;

      void sf_fragment() {
      #if PLAIN_COLOR
        float4 color = _Color;
      #else
        float4 color = tex2D(_MainTex, tile(sf_uv0.xy, _MainTex_ST));
      #endif
        clip_below(color.a, _Cutoff);
        finish_surface(color.rgb, color.a);
      }
      ENDCG
    }
  }
}

// The legacy and mobile particle shaders, which differ in how they prepare a colour for their blend mode.
Shader "$NAME" {
  Properties {
    _TintColor ("Tint", Color) = (0.5, 0.5, 0.5, 0.5)
    _EmisColor ("Emission", Color) = (0.2, 0.2, 0.2, 0)
    _MainTex ("Texture", 2D) = "white" {}
  }
  SubShader {
    Tags { "Queue" = "Transparent" }
    Cull Off
    ZWrite Off
    $STATE
    Pass {
      CGPROGRAM
      $FEATURES
      #include "surface.hlsl"

      sampler2D _MainTex;
      float4 _TintColor, _EmisColor;

      void sf_fragment() {
        float4 texel = tex2D(_MainTex, tile(sf_uv0.xy, _MainTex_ST));
        float4 color = texel * sf_vertex_color;
      #if TINTED
        color *= 2.0 * _TintColor;
        color.a = saturate(color.a);
      #elif ADDITIVE_MULTIPLY
        color = 2.0 * _TintColor * float4(color.rgb, (1.0 - texel.a) * sf_vertex_color.a);
      #elif SOFT
        color.rgb *= color.a;
      #elif PREMULTIPLIED
        color *= sf_vertex_color.a;
      #elif MULTIPLY
        color.rgb = lerp(1.0, color.rgb, color.a);
      #elif MULTIPLY_DOUBLE
        color.rgb = lerp(0.5, 2.0 * color.rgb, color.a);
      #elif LIT
        sf_set_albedo(color.rgb);
        sf_set_no_specular();
        color.rgb = texel.rgb * _EmisColor.rgb;
      #endif
      // The others fade toward the colour that their blend mode ignores, which Godot's fog cannot do.
      #if FOG
        sf_use_fog();
      #endif
        sf_output(color);
      }
      ENDCG
    }
  }
}

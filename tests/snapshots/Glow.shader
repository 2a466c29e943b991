Shader "Snapshots/Glow" {
    Properties {
        _Color ("Colour", Color) = (1, 0.5, 0, 1)
        _Speed ("Speed", Range(0, 10)) = 2
    }
    SubShader {
        CGPROGRAM
        #pragma surface surf Standard
        fixed4 _Color;
        float _Speed;
        struct Input { float3 worldPos; };

        void surf(Input IN, inout SurfaceOutputStandard o) {
            // Bands climb the object.
            float band = frac(IN.worldPos.y - _Time.y * _Speed);
            o.Emission = _Color.rgb * band;
            o.Albedo = 0.1;
            o.Smoothness = 0.8;
        }
        ENDCG
    }
    Fallback "Diffuse"
}

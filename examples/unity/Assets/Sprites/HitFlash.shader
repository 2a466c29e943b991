// Tints a sprite when it is hit.
Shader "Examples/HitFlash"
{
    Properties
    {
        [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
        _HitColor ("Flash colour", Color) = (1, 0.15, 0.1, 1)
        _HitStage ("Strength", Range(0, 1)) = 0
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "CanUseSpriteAtlas" = "True" }
        Blend SrcAlpha OneMinusSrcAlpha
        Cull Off
        ZWrite Off
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            fixed4 _HitColor;
            float _HitStage;

            fixed4 frag(v2f_img i) : SV_Target
            {
                fixed4 color = tex2D(_MainTex, i.uv);
                color.rgb = lerp(color.rgb, _HitColor.rgb, _HitStage);
                return color;
            }
            ENDCG
        }
    }
}

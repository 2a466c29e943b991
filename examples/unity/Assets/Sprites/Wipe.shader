// Fades a sprite out above a soft horizon.
Shader "Examples/Wipe"
{
    Properties
    {
        [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
        _DisappearHeight ("Height of the horizon", Range(-1, 1)) = 1
        _DisappearWidth ("Softness", Range(0.01, 0.5)) = 0.1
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
            float _DisappearHeight, _DisappearWidth;

            fixed4 frag(v2f_img i) : SV_Target
            {
                fixed4 color = tex2D(_MainTex, i.uv);
                // The horizon is at the bottom edge for -0.5 and at the top edge for 0.5.
                float below = _DisappearHeight + 0.5 - i.uv.y;
                color.a *= smoothstep(-_DisappearWidth / 2, _DisappearWidth / 2, below);
                return color;
            }
            ENDCG
        }
    }
}

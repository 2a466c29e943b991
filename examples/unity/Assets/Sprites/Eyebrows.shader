// Gives a pair of eyes a mood by cutting them off along a V.
Shader "Examples/Eyebrows"
{
    Properties
    {
        [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
        _Anger ("From sad to angry", Range(-1, 1)) = 0.5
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
            float _Anger;

            fixed4 frag(v2f_img i) : SV_Target
            {
                fixed4 color = tex2D(_MainTex, i.uv);
                // The brow drops as the mood grows, and slopes from the middle outwards.
                float brow = 1 - abs(_Anger) + _Anger * abs(i.uv.x - 0.5);
                color.a *= step(i.uv.y, brow);
                return color;
            }
            ENDCG
        }
    }
}

Shader "Snapshots/Sprite"
{
    Properties
    {
        [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
        _Flash ("Flash", Range(0, 1)) = 0
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "CanUseSpriteAtlas" = "True" }
        Cull Off ZWrite Off Blend SrcAlpha OneMinusSrcAlpha
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            sampler2D _MainTex;
            float _Flash;

            struct v2f { float4 position : SV_POSITION; float2 uv : TEXCOORD0; fixed4 tint : COLOR; };

            v2f vert(float4 position : POSITION, float2 uv : TEXCOORD0, fixed4 tint : COLOR)
            {
                v2f o = { UnityObjectToClipPos(position), uv, tint };
                return o;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                fixed4 color = tex2D(_MainTex, i.uv) * i.tint;
                color.rgb = lerp(color.rgb, 1, _Flash);
                return color;
            }
            ENDCG
        }
    }
}

// An unlit look that is all colour pickers: two maps say which colour goes where.
Shader "Examples/Splat"
{
    Properties
    {
        [Header(Parts)]
        _PartMap ("Part map, on the first UV set", 2D) = "red" {}
        _RedPart ("Red part", Color) = (0.9, 0.45, 0.35, 1)
        _GreenPart ("Green part", Color) = (0.45, 0.75, 0.5, 1)
        _BluePart ("Blue part", Color) = (0.4, 0.55, 0.85, 1)
        _BlackPart ("Black part", Color) = (0.9, 0.75, 0.4, 1)

        [Header(Details)]
        _DetailMap ("Detail map, on the second UV set", 2D) = "black" {}
        _RedDetail ("Red detail", Color) = (0.92, 0.9, 0.85, 1)
        _GreenDetail ("Green detail", Color) = (0.3, 0.3, 0.4, 1)
        _BlueDetail ("Blue detail", Color) = (0.9, 0.6, 0.3, 1)

        [Header(Shade)]
        _SideShade ("Facing X", Color) = (0, 0, 0.15, 1)
        _TopShade ("Facing Y", Color) = (0.5, 0.48, 0.4, 1)
        _FrontShade ("Facing Z", Color) = (0.3, 0.28, 0.25, 1)

        [Header(Height)]
        _LowBurn ("At height 0", Color) = (0.93, 0.93, 0.97, 1)
        _HighBurn ("At height 1", Color) = (1, 1, 1, 1)
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _PartMap, _DetailMap;
            float4 _PartMap_ST, _DetailMap_ST;
            half3 _RedPart, _GreenPart, _BluePart, _BlackPart;
            half3 _RedDetail, _GreenDetail, _BlueDetail;
            half3 _SideShade, _TopShade, _FrontShade;
            half3 _LowBurn, _HighBurn;

            struct Varyings
            {
                float4 position : SV_POSITION;
                float2 partUV : TEXCOORD0;
                float2 detailUV : TEXCOORD1;
                float3 normal : TEXCOORD2;
                float height : TEXCOORD3;
            };

            Varyings vert(appdata_full v)
            {
                Varyings o;
                o.position = UnityObjectToClipPos(v.vertex);
                o.partUV = TRANSFORM_TEX(v.texcoord, _PartMap);
                o.detailUV = TRANSFORM_TEX(v.texcoord1, _DetailMap);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.height = mul(unity_ObjectToWorld, v.vertex).y;
                return o;
            }

            half4 frag(Varyings i) : SV_Target
            {
                // Each channel of the part map picks a colour, and black picks the fourth.
                half3 part = tex2D(_PartMap, i.partUV).rgb;
                half3 color = mul(part, half3x3(_RedPart, _GreenPart, _BluePart)) + _BlackPart * (1 - dot(part, 1));

                // Details are painted over that.
                half3 detail = tex2D(_DetailMap, i.detailUV).rgb;
                color = lerp(color, _RedDetail, detail.r);
                color = lerp(color, _GreenDetail, detail.g);
                color = lerp(color, _BlueDetail, detail.b);

                // A shade for each world axis stands in for light.
                half3 facing = abs(i.normal) / dot(abs(i.normal), 1);
                color += _SideShade * facing.x + _TopShade * facing.y + _FrontShade * facing.z;

                // Low ground is burnt darker.
                half3 burn = lerp(_LowBurn, _HighBurn, i.height);
                return half4(saturate(1 - (1 - color) / burn), 1);
            }
            ENDCG
        }
    }
}

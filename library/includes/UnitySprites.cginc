// The program of Sprites/Default, for shaders that keep half of it.
#include "UnityCG.cginc"

float4 _Color;
sampler2D _MainTex;
sampler2D _AlphaTex;

struct appdata_t {
    float4 vertex : POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

struct v2f {
    float4 vertex : SV_POSITION;
    float4 color : COLOR;
    float2 texcoord : TEXCOORD0;
};

v2f SpriteVert(appdata_t v) {
    v2f o;
    o.vertex = UnityObjectToClipPos(v.vertex.xyz);
    o.color = v.color * _Color;
    o.texcoord = v.texcoord;
    return o;
}

#define SampleSpriteTexture(uv) tex2D(_MainTex, uv)

float4 SpriteFrag(v2f i) : SV_Target {
    float4 color = tex2D(_MainTex, i.texcoord) * i.color;
    return float4(color.rgb * color.a, color.a);
}

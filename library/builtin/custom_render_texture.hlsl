// UnityCustomRenderTexture.cginc. In Godot the texture is a SubViewport that one rectangle fills.

static const float4 _CustomRenderTextureInfo = float4(_ScreenParams.xy, 1.0, 0.0);
static const float _CustomRenderTextureWidth = _ScreenParams.x;
static const float _CustomRenderTextureHeight = _ScreenParams.y;
static const float _CustomRenderTextureDepth = 1.0;
static const float _CustomRenderTextureCubeFace = 0.0;
static const float _CustomRenderTexture3DSlice = 0.0;

sampler2D _SelfTexture2D;
samplerCUBE _SelfTextureCube;
sampler3D _SelfTexture3D;

struct appdata_customrendertexture {
    uint vertexID : SV_VertexID;
};

struct v2f_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 localTexcoord : TEXCOORD0;
    float3 globalTexcoord : TEXCOORD1;
    uint primitiveID : TEXCOORD2;
    float3 direction : TEXCOORD3;
};

struct v2f_init_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 texcoord : TEXCOORD0;
    float3 direction : TEXCOORD1;
};

[approximate("custom-render-texture")]
v2f_customrendertexture CustomRenderTextureVertexShader(appdata_customrendertexture v) {
    v2f_customrendertexture o;
    o.vertex = UnityObjectToClipPos(sf_position_os);
    o.localTexcoord = float3(sf_uv0.xy, 0.0);
    o.globalTexcoord = float3(sf_uv0.xy, 0.0);
    o.primitiveID = 0u;
    o.direction = normalize(float3(1.0, sf_uv0.y * 2.0 - 1.0, 1.0 - sf_uv0.x * 2.0));
    return o;
}

v2f_init_customrendertexture InitCustomRenderTextureVertexShader(appdata_customrendertexture v) {
    v2f_customrendertexture whole = CustomRenderTextureVertexShader(v);
    v2f_init_customrendertexture o;
    o.vertex = whole.vertex;
    o.texcoord = whole.globalTexcoord;
    o.direction = whole.direction;
    return o;
}

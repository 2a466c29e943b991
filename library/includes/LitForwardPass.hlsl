// The forward program of URP's Lit shader, for shaders that bring their own InitializeStandardLitSurfaceData.

struct Attributes {
    float4 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float4 tangentOS : TANGENT;
    float2 texcoord : TEXCOORD0;
    float2 staticLightmapUV : TEXCOORD1;
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD0;
    float3 positionWS : TEXCOORD1;
    float3 normalWS : TEXCOORD2;
    float4 tangentWS : TEXCOORD3;
};

Varyings LitPassVertex(Attributes input) {
    Varyings output;
    output.positionCS = TransformObjectToHClip(input.positionOS.xyz);
    output.uv = TRANSFORM_TEX(input.texcoord, _BaseMap);
    output.positionWS = TransformObjectToWorld(input.positionOS.xyz);
    output.normalWS = TransformObjectToWorldNormal(input.normalOS);
    output.tangentWS = float4(TransformObjectToWorldDir(input.tangentOS.xyz), input.tangentOS.w * GetOddNegativeScale());
    return output;
}

void InitializeInputData(Varyings input, float3 normal_ts, out InputData data) {
    data = (InputData)0;
    data.positionWS = input.positionWS;
    data.tangentToWorld = float3x3(input.tangentWS.xyz, cross(input.normalWS, input.tangentWS.xyz) * input.tangentWS.w, input.normalWS);
#if defined(_NORMALMAP) || defined(_DETAIL_MULX2) || defined(_DETAIL_SCALED)
    data.normalWS = normalize(mul(normal_ts, data.tangentToWorld));
#else
    data.normalWS = normalize(input.normalWS);
#endif
    data.viewDirectionWS = GetWorldSpaceNormalizeViewDir(input.positionWS);
    data.bakedGI = SampleSH(data.normalWS);
    data.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.positionCS.xy);
    data.shadowMask = 1.0;
}

float4 LitPassFragment(Varyings input) : SV_Target {
#ifdef _PARALLAXMAP
    ApplyPerPixelDisplacement(sf_world_to_tangent(sf_view_direction_ws), input.uv);
#endif
    SurfaceData surface;
    InitializeStandardLitSurfaceData(input.uv, surface);
    InputData data;
    InitializeInputData(input, surface.normalTS, data);
    sf_use_fog();
    return UniversalFragmentPBR(data, surface);
}

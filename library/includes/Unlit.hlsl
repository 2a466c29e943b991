// HDRP's unlit surface. URP has a file of this name too, with another SurfaceData.
#ifdef SF_HDRP

struct SurfaceData {
    float3 color;
    float3 normalWS;
};

struct BSDFData {
    float3 color;
};

BSDFData ConvertSurfaceDataToBSDFData(uint2 pixel, SurfaceData surface) {
    BSDFData data;
    data.color = surface.color;
    return data;
}

#endif

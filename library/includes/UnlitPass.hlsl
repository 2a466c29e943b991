// The fragment stage of an Unlit graph's generated code.

float4 frag(Varyings input) : SV_Target {
    SurfaceDescription surface = BuildSurfaceDescription(input);
    float alpha = sf_graph_alpha(surface);
    return float4(AlphaModulate(surface.BaseColor, alpha), alpha);
}

// The vertex stage of code that URP's Shader Graph wrote. That code declares the structs and says which members exist.

Varyings BuildVaryings(Attributes input) {
#ifdef FEATURES_GRAPH_VERTEX
    VertexDescription moved = VertexDescriptionFunction(BuildVertexDescriptionInputs(input));
    input.positionOS = moved.Position;
#ifdef ATTRIBUTES_NEED_NORMAL
    input.normalOS = moved.Normal;
#endif
#ifdef ATTRIBUTES_NEED_TANGENT
    input.tangentOS.xyz = moved.Tangent;
#endif
#endif
    Varyings output = (Varyings)0;
#if defined(FEATURES_GRAPH_VERTEX) && defined(CUSTOMINTERPOLATOR_VARYPASSTHROUGH_FUNC)
    CustomInterpolatorPassThroughFunc(output, moved);
#endif
    output.positionCS = TransformObjectToHClip(input.positionOS);
#ifdef VARYINGS_NEED_POSITION_WS
    output.positionWS = TransformObjectToWorld(input.positionOS);
#endif
#ifdef VARYINGS_NEED_NORMAL_WS
    output.normalWS = TransformObjectToWorldNormal(input.normalOS);
#endif
#ifdef VARYINGS_NEED_TANGENT_WS
    output.tangentWS = float4(TransformObjectToWorldDir(input.tangentOS.xyz), input.tangentOS.w);
#endif
#ifdef VARYINGS_NEED_VIEWDIRECTION_WS
    output.viewDirectionWS = GetWorldSpaceViewDir(TransformObjectToWorld(input.positionOS));
#endif
#ifdef VARYINGS_NEED_SCREENPOSITION
    output.screenPosition = ComputeScreenPos(output.positionCS);
#endif
#ifdef VARYINGS_NEED_TEXCOORD0
    output.texCoord0 = input.uv0;
#endif
#ifdef VARYINGS_NEED_TEXCOORD1
    output.texCoord1 = input.uv1;
#endif
#ifdef VARYINGS_NEED_TEXCOORD2
    output.texCoord2 = input.uv2;
#endif
#ifdef VARYINGS_NEED_TEXCOORD3
    output.texCoord3 = input.uv3;
#endif
#ifdef VARYINGS_NEED_COLOR
    output.color = input.color;
#endif
    return output;
}

// Packing is the compiler's job, so PackVaryings is passed over.
[inline] Varyings vert(Attributes input) {
    return BuildVaryings(input);
}

[inline] SurfaceDescription BuildSurfaceDescription(Varyings input) {
    return SurfaceDescriptionFunction(BuildSurfaceDescriptionInputs(input));
}

// Clips, and gives the alpha to blend with. The keywords were renamed in version 12.
[inline] float sf_graph_alpha(SurfaceDescription surface) {
#if defined(_ALPHATEST_ON) || defined(_AlphaClip)
    clip(surface.Alpha - surface.AlphaClipThreshold);
#endif
#ifdef _SURFACE_TYPE_TRANSPARENT
    return surface.Alpha;
#else
    return 1.0;
#endif
}

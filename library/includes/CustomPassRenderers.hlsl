// HDRP's template for drawing objects in a custom pass. The shader supplies GetSurfaceAndBuiltinData.
#include "Unlit.hlsl"
#include "VertMesh.hlsl"

float _AlphaCutoff;

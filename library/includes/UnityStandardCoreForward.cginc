// Godot lights the surface with every light, so the ForwardAdd pass's vertAdd and fragAdd are never needed.
#include "UnityStandardCore.cginc"

[inline] VertexOutputForwardBase vertBase(VertexInput v) { return vertForwardBase(v); }
[inline] float4 fragBase(VertexOutputForwardBase i) : SV_Target { return fragForwardBase(i); }

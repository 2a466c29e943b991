#include "Core.hlsl"
#define UNIVERSAL_LIGHTING_INCLUDED

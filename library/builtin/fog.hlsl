// UnityCG.cginc: fog and cross-fading. Godot does both after the shader, which needs no coordinates for them.

#define UNITY_FOG_COORDS(index)
#define UNITY_FOG_COORDS_PACKED(index, type) type fogCoord : TEXCOORD##index;
#define UNITY_TRANSFER_FOG(output, position)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_TSPACE(output, position)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_WORLD_POS(output, position)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(output, position)
#define UNITY_EXTRACT_FOG(input)
#define UNITY_EXTRACT_FOG_FROM_TSPACE(input)
#define UNITY_EXTRACT_FOG_FROM_WORLD_POS(input)
#define UNITY_EXTRACT_FOG_FROM_EYE_VEC(input)
#define UNITY_APPLY_FOG(coordinate, color) sf_use_fog();
#define UNITY_APPLY_FOG_COLOR(coordinate, color, fog_color) sf_fog_towards(fog_color);
#define UNITY_CALC_FOG_FACTOR_RAW(coordinate) sf_use_fog(); float unityFogFactor = 1.0
#define UNITY_CALC_FOG_FACTOR(coordinate) UNITY_CALC_FOG_FACTOR_RAW(coordinate)
#define UNITY_FOG_LERP_COLOR(color, fog_color, factor) color.rgb = lerp((fog_color).rgb, (color).rgb, saturate(factor))

#define UNITY_DITHER_CROSSFADE_COORDS
#define UNITY_DITHER_CROSSFADE_COORDS_IDX(index)
#define UNITY_TRANSFER_DITHER_CROSSFADE(output, position)
#define UNITY_TRANSFER_DITHER_CROSSFADE_HPOS(output, position)
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)

void UnityApplyDitherCrossFade(float2 pixel) {}

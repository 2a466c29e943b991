// Graphics.Blit draws a quad from 0 to 1, with matrices that spread it over the screen.

static const float4x4 sf_blit_projection = float4x4(2, 0, 0, -1, 0, 2, 0, -1, 0, 0, 0, 1, 0, 0, 0, 1);
static const float4x4 unity_ObjectToWorld = float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
static const float4x4 unity_WorldToObject = unity_ObjectToWorld;
static const float4x4 unity_MatrixVP = sf_blit_projection;
static const float4x4 UNITY_MATRIX_MVP = sf_blit_projection;

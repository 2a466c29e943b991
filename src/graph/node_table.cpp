#include "graph/node_table.h"

#include "base/hash_map.h"
#include "base/text.h"
#include "graph/custom_function.h"
#include "graph/gradient.h"
#include "graph/special_nodes.h"
#include "graph/sub_graph.h"

namespace shaderferry::graph {
namespace {

constexpr NodeKind coded(std::string_view types, std::string_view title, std::string (*make)(Scope&, const Node&),
                         std::string_view remark = {}) {
  return {.types = types, .title = title, .remark = remark, .make_formula = make};
}

constexpr NodeKind structural(std::string_view types, std::string_view title, Value (*evaluate)(Scope&, Port),
                              Type (*output_type)(Scope&, Port) = nullptr, std::string_view remark = {}) {
  return {.types = types, .title = title, .remark = remark, .evaluate = evaluate, .output_type = output_type};
}

constexpr NodeKind unsupported(std::string_view types, std::string_view title, std::string_view reason) {
  return {.types = types, .title = title, .remark = reason};
}

// clang-format off
constexpr NodeKind artistic_nodes[] = {
    {"BlendNode", "Blend", "vector Base, vector Blend, 3:float Opacity = 1 -> 2:vector blended_ = lerp($Base, {m_BlendMode=15:"
        "1.0 - (1.0 - $Blend) / ($Base + 1e-12)|min($Base, $Blend)|abs($Blend - $Base)|"
        "$Base / (1.0 - clamp($Blend, 0.000001, 0.999999))|$Base / ($Blend + 1e-12)|"
        "$Base + $Blend - 2.0 * $Base * $Blend|sf_blend_overlay($Blend, $Base)|step(1.0 - $Base, $Blend)|"
        "max($Base, $Blend)|$Base + $Blend - 1.0|$Base + $Blend|sf_blend_linear_light($Base, $Blend)|"
        "$Blend + 2.0 * $Base - 1.0|$Base * $Blend|1.0 - abs(1.0 - $Base - $Blend)|sf_blend_overlay($Base, $Blend)|"
        "sf_blend_pin_light($Base, $Blend)|1.0 - (1.0 - $Base) * (1.0 - $Blend)|sf_blend_soft_light($Base, $Blend)|"
        "$Base - $Blend|sf_blend_vivid_light($Base, $Blend)|$Blend}, $Opacity)"},
    coded("ChannelMaskNode", "Channel Mask", channel_mask_formula),
    coded("ChannelMixerNode", "Channel Mixer", channel_mixer_formula),
    {"ColorMaskNode", "Color Mask", "float3 In, color Key, float Range, 4:float Fuzziness -> 3:float color_mask = sf_color_match($In, $Key, $Range, $Fuzziness)"},
    {"ColorspaceConversionNode", "Colorspace Conversion", "float3 In -> float3 {m_Conversion.to:srgb|linear|hsv}_ = {m_Conversion.from:"
        "{m_Conversion.to:$In|sf_srgb_to_linear($In)|sf_rgb_to_hsv($In)}|"
        "{m_Conversion.to:sf_linear_to_srgb($In)|$In|sf_rgb_to_hsv(sf_linear_to_srgb($In))}|"
        "{m_Conversion.to:sf_hsv_to_rgb($In)|sf_srgb_to_linear(sf_hsv_to_rgb($In))|$In}}"},
    {"ContrastNode", "Contrast", "float3 In, float Contrast = 1 -> float3 contrasted_ = sf_adjust_contrast($In, $Contrast)"},
    {"DitherNode", "Dither", "vector In, float2 Screen -> vector dithered_ = $In - sf_dither_threshold($Screen * _ScreenParams.xy)"},
    {"FadeTransitionNode", "Fade Transition", "1:float Noise, float Fade, float Contrast -> 0:float fade = saturate($Fade * ($Contrast + 1.0) + ($Noise - 1.0) * $Contrast)"},
    {"HueNode", "Hue", "float3 In, float Offset -> float3 shifted_ = sf_shift_hue($In, $Offset{m_HueMode: / 360.0|})"},
    coded("InvertColorsNode", "Invert Colors", invert_colors_formula),
    {"NormalBlendNode BlendNormalRNM", "Normal Blend", "float3 A, float3 B -> float3 blended_normal = {m_BlendMode:sf_blend_normals|sf_blend_normals_reoriented}($A, $B)"},
    coded("NormalFromHeightNode", "Normal From Height", normal_from_height_formula),
    {"NormalFromTextureNode NormalCreateNode", "Normal From Texture", "Texture2D Texture, uv UV, SamplerState Sampler, float Offset = 0.5, float Strength = 8 -> "
        "float3 _normal = sf_normal_from_texture($Texture, $Sampler, $UV@Texture, $Offset, $Strength)"},
    {"NormalReconstructZNode", "Normal Reconstruct Z", "float2 In -> 2:float3 normal = normalize(float3($In, sqrt(1.0 - saturate(dot($In, $In)))))"},
    {"NormalStrengthNode", "Normal Strength", "float3 In, float Strength = 1 -> float3 scaled_ = sf_normal_strength($In, $Strength)"},
    {"NormalUnpackNode", "Normal Unpack", "float4 In -> float3 normal = {m_NormalMapSpace:sf_unpack_normal($In)|$In.rgb * 2.0 - 1.0}"},
    {"ReplaceColorNode", "Replace Color", "float3 In, color From, color To, float Range, 5:float Fuzziness -> 4:float3 replaced_ = lerp($In, $To, sf_color_match($In, $From, $Range, $Fuzziness))"},
    {"SaturationNode", "Saturation", "float3 In, float Saturation = 1 -> float3 saturated_ = sf_adjust_saturation($In, $Saturation)"},
    {"WhiteBalanceNode", "White Balance", "float3 In, float Temperature, float Tint -> float3 balanced_ = sf_white_balance($In, $Temperature, $Tint)"},
};

constexpr NodeKind channel_nodes[] = {
    coded("AppendVectorNode", "Append", append_formula),
    {"CombineNode", "Combine", "float R, float G, float B, float A -> float4 combined_ = float4($R, $G, $B, $A); float3 combined_ = float3($R, $G, $B); float2 combined_ = float2($R, $G)"},
    coded("FlipNode", "Flip", flip_formula),
    coded("SplitNode", "Split", split_formula),
    coded("SwizzleNode", "Swizzle", swizzle_formula),
};

constexpr NodeKind constant_nodes[] = {
    {"BlackbodyNode", "Blackbody", "float Temperature = 512 -> float3 glow = sf_blackbody($Temperature)"},
    {"BooleanNode", "Boolean", "-> bool flag = {m_Value:false|true}"},
    coded("ColorNode", "Color", color_formula),
    {"ConstantNode", "Constant", "-> float constant = {m_constant:3.1415926|6.2831853|1.618034|2.718282|1.414214}"},
    {"DielectricSpecularNode", "Dielectric Specular", "-> float specular = {m_Material.type:lerp(0.034, 0.048, {m_Material.range})|0.03|0.02|0.018|0.04|sf_ior_to_reflectance({m_Material.indexOfRefraction})}"},
    {"Vector1Node", "Float", "1:float X = {m_Value} -> 0:float _value = $X"},
    structural("GradientNode", "Gradient", evaluate_gradient),
    {"IntegerNode", "Integer", "-> float count = {m_Value}"},
    coded("Matrix2Node", "Matrix 2x2", matrix_formula),
    coded("Matrix3Node", "Matrix 3x3", matrix_formula),
    coded("Matrix4Node", "Matrix 4x4", matrix_formula),
    {"MetalReflectanceNode", "Metal Reflectance", "-> float3 reflectance = float3({m_Material:0.56, 0.57, 0.58|0.972, 0.96, 0.915|0.913, 0.921, 0.925|"
        "1.0, 0.766, 0.336|0.955, 0.637, 0.538|0.55, 0.556, 0.554|0.66, 0.609, 0.526|0.542, 0.497, 0.449|0.662, 0.655, 0.634|0.672, 0.637, 0.585})"},
    coded("SampleGradient", "Sample Gradient", sample_gradient_formula),
    {"SliderNode", "Slider", "-> float slider = {m_Value.x}"},
    {"Vector2Node", "Vector 2", "1:float X = {m_Value.x}, float Y = {m_Value.y} -> 0:float2 _vector = float2($X, $Y)"},
    {"Vector3Node", "Vector 3", "1:float X = {m_Value.x}, float Y = {m_Value.y}, float Z = {m_Value.z} -> 0:float3 _vector = float3($X, $Y, $Z)"},
    {"Vector4Node", "Vector 4", "1:float X = {m_Value.x}, float Y = {m_Value.y}, float Z = {m_Value.z}, float W = {m_Value.w} -> 0:float4 _vector = float4($X, $Y, $Z, $W)"},
};

constexpr std::string_view skinned_by_godot = "Godot skins the mesh before the shader runs.";

constexpr NodeKind geometry_nodes[] = {
    coded("BitangentVectorNode", "Bitangent Vector", geometry_formula<Geometry::bitangent>),
    {"ComputeDeformNode", "Compute Deformation", "-> float3 position = sf_position_os; float3 normal = sf_normal_os; float3 tangent = sf_tangent_os", skinned_by_godot},
    {"InstanceIDNode", "Instance ID", "-> float instance = sf_instance_id"},
    {"IsFrontFaceNode", "Is Front Face", "-> bool is_front = sf_is_front_face"},
    {"LinearBlendSkinningNode SpriteSkinningNode", "Linear Blend Skinning, Sprite Skinning", "float3 Position, float3 Normal, float3 Tangent -> float3 position = $Position; float3 normal = $Normal; float3 tangent = $Tangent", skinned_by_godot},
    coded("NormalVectorNode NormalNode", "Normal Vector", geometry_formula<Geometry::normal>),
    coded("PositionNode WorldPosNode", "Position", geometry_formula<Geometry::position>),
    coded("ScreenPositionNode", "Screen Position", screen_position_formula),
    coded("TangentVectorNode", "Tangent Vector", geometry_formula<Geometry::tangent>),
    coded("UVNode", "UV", uv_formula),
    {"VertexColorNode", "Vertex Color", "-> float4 vertex_color = sf_vertex_color"},
    {"VertexIDNode", "Vertex ID", "-> float vertex = sf_vertex_id"},
    coded("ViewDirectionNode", "View Direction", geometry_formula<Geometry::view_direction>),
    coded("ViewVectorNode", "View Vector", view_vector_formula),
};

constexpr NodeKind scene_nodes[] = {
    {"AmbientNode", "Ambient", "-> float3 sky = SHADERGRAPH_AMBIENT_SKY; float3 equator = SHADERGRAPH_AMBIENT_EQUATOR; float3 ground = SHADERGRAPH_AMBIENT_GROUND", "Godot's ambient light from above, from the side and from below."},
    {"BakedGINode BakedGAbstractMaterialNode LightProbeNode", "Baked GI", "float3 Normal -> float3 baked_light = sf_ambient($Normal)", "Godot's ambient light, without lightmaps."},
    {"CameraNode", "Camera", "-> float3 camera = _WorldSpaceCameraPos; float3 camera_forward = -UNITY_MATRIX_V[2].xyz; float orthographic = unity_OrthoParams.w;"
        "float near_plane = _ProjectionParams.y; float far_plane = _ProjectionParams.z; float z_sign = _ProjectionParams.x;"
        "float camera_width = unity_OrthoParams.x; float camera_height = unity_OrthoParams.y"},
    {"EyeIndexNode", "Eye Index", "-> float eye = sf_eye_index()"},
    {"FogNode", "Fog", "-> float4 fog_color = sf_fog_left_to_godot(); float fog_density = sf_fog_left_to_godot().a", "Reads as no fog, and Godot's own fog is drawn over the result."},
    {"MainLightDirectionNode", "Main Light Direction", "-> float3 light_forward = SHADERGRAPH_MAIN_LIGHT_DIRECTION()"},
    {"ObjectNode", "Object", "-> float3 object_position = SHADERGRAPH_OBJECT_POSITION; float3 object_scale = sf_scale_of_object;"
        "float3 bounds_min = SHADERGRAPH_RENDERER_BOUNDS_MIN; float3 bounds_max = SHADERGRAPH_RENDERER_BOUNDS_MAX; float3 bounds_size = $bounds_max - $bounds_min", "The bounds are those of a unit cube."},
    {"ReflectionProbeNode", "Reflection Probe", "float3 View, float3 Normal, float LOD -> float3 reflected_light = SHADERGRAPH_REFLECTION_PROBE($View, $Normal, $LOD)"},
    {"SceneColorNode", "Scene Color", "float2 UV -> float3 scene = SHADERGRAPH_SAMPLE_SCENE_COLOR($UV)"},
    {"SceneDepthNode", "Scene Depth", "float2 UV -> float depth = {m_DepthSamplingMode:sf_scene_depth_01|SHADERGRAPH_SAMPLE_SCENE_DEPTH|sf_scene_eye_depth}($UV)"},
    {"SceneDepthDifferenceNode HDSceneDepthDifferenceNode", "Scene Depth Difference", "1:float2 UV, float3 Position -> 0:float depth_difference = {m_DepthSamplingMode:"
        "sf_scene_depth_01($UV) - (length($Position) - _ProjectionParams.y) / (_ProjectionParams.z - _ProjectionParams.y)|"
        "sf_position_to_screen($Position).z - SHADERGRAPH_SAMPLE_SCENE_DEPTH($UV)|sf_scene_eye_depth($UV) - length($Position)}"},
    {"ScreenNode", "Screen", "-> float screen_width = _ScreenParams.x; float screen_height = _ScreenParams.y"},
    {"TimeNode", "Time", "-> float time = _Time.y; float sine_time = _SinTime.w; float cosine_time = _CosTime.w; float delta_time = unity_DeltaTime.x; float smooth_delta = unity_DeltaTime.z"},
    coded("TransformationMatrixNode", "Transformation Matrix", transformation_matrix_formula),
    {"UniversalSampleBufferNode", "URP Sample Buffer", "float2 UV -> 2:{m_BufferType:float3 scene_normal = SHADERGRAPH_SAMPLE_SCENE_NORMAL($UV)|float2 motion = sf_no_motion()|"
        "float4 scene = float4(SHADERGRAPH_SAMPLE_SCENE_COLOR($UV), 1.0)}", "Motion vectors read as zero."},
};

constexpr std::string_view virtual_texturing = "Godot has no virtual textures. Sample the layers as plain textures.";
constexpr std::string_view custom_render_texture = "It belongs to a Custom Render Texture. In Godot, draw into a SubViewport.";

constexpr NodeKind texture_nodes[] = {
    {"CalculateLevelOfDetailTexture2DNode", "Calculate Level Of Detail Texture 2D", "1:Texture2D Texture, uv UV -> 0:float mip_level = "
        "{m_Clamp=1:sf_mip_level_at|sf_clamped_mip_level_at}($UV, $Texture.texelSize.zw)"},
    structural("CubemapAssetNode", "Cubemap Asset", evaluate_texture_asset),
    {"GatherTexture2DNode", "Gather Texture 2D", "1:Texture2D Texture, uv UV, SamplerState Sampler, float2 Offset -> 0:float4 _texels = $Texture.Gather($Sampler, $UV + trunc($Offset) * $Texture.texelSize.xy);"
        "5:float _r = $_texels.r; float _g = $_texels.g; float _b = $_texels.b; float _a = $_texels.a"},
    unsupported("ProceduralVirtualTextureNode", "Procedural Virtual Texture", virtual_texturing),
    {"SampleRawCubemapNode", "Sample Cubemap", "1:TextureCube Cube, float3 Direction, SamplerState Sampler, float LOD -> 0:float4 _sample = $Cube.SampleLevel($Sampler, $Direction, $LOD)"},
    {"SampleCubemapNode CubemapNode", "Sample Reflected Cubemap", "1:TextureCube Cube, float3 View, float3 Normal, float LOD, SamplerState Sampler -> 0:float4 _sample = $Cube.SampleLevel($Sampler, reflect(-$View, $Normal), $LOD)"},
    {"SampleTexture2DNode Texture2DNode", "Sample Texture 2D", "1:Texture2D Texture, uv UV, SamplerState Sampler, 8:float Bias, float LOD, float2 DDX, float2 DDY ->"
        "0:float4 _sample = {m_TextureType:|{m_NormalMapSpace:sf_tangent_normal_texel|sf_object_normal_texel}}($Texture.{m_MipSamplingMode:Sample|SampleLevel|SampleGrad|SampleBias}"
        "($Sampler, $UV@Texture{m_MipSamplingMode:|, $LOD|, $DDX, $DDY|, $Bias}));"
        "4:float _r = $_sample.r; float _g = $_sample.g; float _b = $_sample.b; float _a = $_sample.a"},
    {"SampleTexture2DArrayNode", "Sample Texture 2D Array", "1:Texture2DArray Texture, uv UV, SamplerState Sampler, 8:float Index, float Bias, float LOD, float2 DDX, float2 DDY ->"
        "0:float4 _sample = $Texture.{m_MipSamplingMode:Sample|SampleLevel|SampleGrad|SampleBias}($Sampler, float3($UV, $Index){m_MipSamplingMode:|, $LOD|, $DDX, $DDY|, $Bias});"
        "4:float _r = $_sample.r; float _g = $_sample.g; float _b = $_sample.b; float _a = $_sample.a"},
    {"SampleTexture2DLODNode", "Sample Texture 2D LOD", "1:Texture2D Texture, uv UV, SamplerState Sampler, float LOD ->"
        "0:float4 _sample = {m_TextureType:|{m_NormalMapSpace:sf_tangent_normal_texel|sf_object_normal_texel}}($Texture.SampleLevel($Sampler, $UV@Texture, $LOD));"
        "5:float _r = $_sample.r; float _g = $_sample.g; float _b = $_sample.b; float _a = $_sample.a"},
    {"SampleTexture3DNode", "Sample Texture 3D", "1:Texture3D Texture, float3 UV, SamplerState Sampler, float LOD ->"
        "0:float4 _sample = $Texture.{m_MipSamplingMode:Sample($Sampler, $UV)|SampleLevel($Sampler, $UV, $LOD)};"
        "5:float _r = $_sample.r; float _g = $_sample.g; float _b = $_sample.b; float _a = $_sample.a"},
    unsupported("SampleVirtualTextureNode", "Sample Virtual Texture", virtual_texturing),
    structural("SamplerStateNode", "Sampler State", evaluate_sampler_state),
    unsupported("CustomTextureSelf", "Self", custom_render_texture),
    unsupported("CustomTextureSize", "Size", custom_render_texture),
    unsupported("CustomTextureSlice", "Slice Index / Cubemap Face", custom_render_texture),
    structural("SplitTextureTransformNode", "Split Texture Transform", evaluate_split_texture_transform),
    structural("Texture2DArrayAssetNode", "Texture 2D Array Asset", evaluate_texture_asset),
    structural("Texture2DAssetNode", "Texture 2D Asset", evaluate_texture_asset),
    structural("Texture3DAssetNode", "Texture 3D Asset", evaluate_texture_asset),
    {"Texture2DPropertiesNode", "Texture Size", "1:Texture2D Texture -> 0:float _width = $Texture.texelSize.z; 2:float _height = $Texture.texelSize.w;"
        "float texel_width = $Texture.texelSize.x; float texel_height = $Texture.texelSize.y"},
};

constexpr NodeKind math_nodes[] = {
    {"AbsoluteNode", "Absolute", "vector In -> vector absolute_ = abs($In)"},
    {"AddNode", "Add", "vector A, vector B -> vector _sum = $A + $B"},
    {"ArccosineNode", "Arccosine", "vector In -> vector angle = acos($In)"},
    {"ArcsineNode", "Arcsine", "vector In -> vector angle = asin($In)"},
    {"ArctangentNode", "Arctangent", "vector In -> vector angle = atan($In)"},
    {"Arctangent2Node", "Arctangent2", "vector A, vector B -> vector angle = atan2($A, $B)"},
    {"CeilingNode", "Ceiling", "vector In -> vector _ceiling = ceil($In)"},
    {"ClampNode", "Clamp", "vector In, vector Min, vector Max = 1 -> vector clamped_ = clamp($In, $Min, $Max)"},
    {"CosineNode", "Cosine", "vector In -> vector _cosine = cos($In)"},
    {"CrossProductNode", "Cross Product", "float3 A, float3 B -> float3 perpendicular = cross($A, $B)"},
    {"DDXNode", "DDX", "vector In -> vector _dx = ddx($In)"},
    {"DDXYNode", "DDXY", "vector In -> vector _width = fwidth($In)"},
    {"DDYNode", "DDY", "vector In -> vector _dy = ddy($In)"},
    {"DegreesToRadiansNode", "Degrees To Radians", "vector In -> vector _radians = radians($In)"},
    {"DistanceNode", "Distance", "vector A, vector B -> float _distance = distance($A, $B)"},
    {"DivideNode", "Divide", "vector A, vector B = 2 -> vector _ratio = $A / $B"},
    {"DotProductNode", "Dot Product", "vector A, vector B -> float _dot = dot($A, $B)"},
    {"ExponentialNode", "Exponential", "vector In -> vector _exponential = {m_ExponentialBase:exp|exp2}($In)"},
    {"FloorNode", "Floor", "vector In -> vector _floor = floor($In)"},
    {"FractionNode", "Fraction", "vector In -> vector _fraction = frac($In)"},
    {"FresnelNode", "Fresnel Effect", "float3 Normal, float3 View, float Power = 1 -> float fresnel = pow(1.0 - saturate(dot(normalize($Normal), $View)), $Power)"},
    {"HyperbolicCosineNode", "Hyperbolic Cosine", "vector In -> vector _cosh = cosh($In)"},
    {"HyperbolicSineNode", "Hyperbolic Sine", "vector In -> vector _sinh = sinh($In)"},
    {"HyperbolicTangentNode", "Hyperbolic Tangent", "vector In -> vector _tanh = tanh($In)"},
    {"InverseLerpNode", "Inverse Lerp", "vector A, vector B = 1, vector T -> vector _share = ($T - $A) / ($B - $A)"},
    {"LengthNode", "Length", "vector In -> float _length = length($In)"},
    {"LerpNode", "Lerp", "vector A, vector B = 1, vector T -> vector mixed_ = lerp($A, $B, $T)"},
    {"LogNode", "Log", "vector In -> vector _log = {m_LogBase:log|log2|log10}($In)"},
    {"MatrixConstructionNode", "Matrix Construction", "float4 M0, float4 M1, float4 M2, float4 M3 -> float4x4 basis = {m_Axis:|transpose}(float4x4($M0, $M1, $M2, $M3));"
        "float3x3 basis = {m_Axis:|transpose}(float3x3($M0.xyz, $M1.xyz, $M2.xyz)); float2x2 basis = {m_Axis:|transpose}(float2x2($M0.xy, $M1.xy))"},
    {"MatrixDeterminantNode", "Matrix Determinant", "matrix In -> float _determinant = determinant($In)"},
    coded("MatrixSplitNode", "Matrix Split", matrix_split_formula),
    {"MatrixTransposeNode", "Matrix Transpose", "matrix In -> matrix transposed_ = transpose($In)"},
    {"MaximumNode", "Maximum", "vector A, vector B -> vector greatest_ = max($A, $B)"},
    {"MinimumNode", "Minimum", "vector A, vector B -> vector least_ = min($A, $B)"},
    {"ModuloNode", "Modulo", "vector A, vector B = 1 -> vector wrapped_ = fmod($A, $B)"},
    coded("MultiplyNode MatrixMultiplyNode MatrixMultiplyByVectorNode", "Multiply", multiply_formula),
    {"NegateNode", "Negate", "vector In -> vector negated_ = -$In"},
    coded("NoiseSineWaveNode", "Noise Sine Wave", noise_sine_wave_formula),
    {"NormalizeNode", "Normalize", "vector In -> vector unit_ = normalize($In)"},
    {"OneMinusNode", "One Minus", "vector In -> vector inverted_ = 1.0 - $In"},
    {"PosterizeNode", "Posterize", "vector In, vector Steps = 4 -> vector posterized_ = floor($In * $Steps) / $Steps"},
    {"PowerNode", "Power", "vector A, vector B = 2 -> vector raised_ = pow($A, $B)"},
    {"ProjectionNode", "Projection", "vector A, vector B -> vector projected_ = $B * dot($A, $B) / dot($B, $B)"},
    {"RadiansToDegreesNode", "Radians To Degrees", "vector In -> vector _degrees = degrees($In)"},
    {"RandomRangeNode", "Random Range", "float2 Seed, float Min, float Max = 1 -> float random = lerp($Min, $Max, sf_sine_hash($Seed))"},
    {"ReciprocalNode", "Reciprocal", "vector In -> vector inverse_ = 1.0 / $In"},
    {"ReciprocalSquareRootNode", "Reciprocal Square Root", "vector In -> vector _inverse_root = rsqrt($In)"},
    {"ReflectionNode", "Reflection", "vector In, vector Normal -> vector reflected_ = reflect($In, $Normal)"},
    {"RefractNode HDRefractNode", "Refract", "float3 Incident, float3 Normal, float Source = 1, float Medium = 1.5 ->"
        "float3 refracted = sf_refract_between($Incident, $Normal, $Source, $Medium, {m_RefractMode=1:true|false});"
        "float intensity = sf_refraction_intensity(-dot($Incident, $Normal), $Source, $Medium, {m_RefractMode=1:1.0|0.0})"},
    {"RejectionNode", "Rejection", "vector A, vector B -> vector rejected_ = $A - $B * dot($A, $B) / dot($B, $B)"},
    {"RemapNode", "Remap", "vector In, float2 From, float2 To -> vector remapped_ = sf_remap($In, $From, $To)"},
    {"RotateAboutAxisNode", "Rotate About Axis", "float3 In, float3 Axis, float Angle -> float3 rotated_ = sf_rotate_about_axis($In, $Axis, {m_Unit:$Angle|radians($Angle)})"},
    {"RoundNode", "Round", "vector In -> vector rounded_ = round($In)"},
    {"SaturateNode", "Saturate", "vector In -> vector clamped_ = saturate($In)"},
    {"SawtoothWaveNode", "Sawtooth Wave", "vector In -> vector sawtooth = 2.0 * ($In - floor($In + 0.5))"},
    {"SignNode", "Sign", "vector In -> vector _sign = sign($In)"},
    {"SineNode", "Sine", "vector In -> vector _sine = sin($In)"},
    {"SmoothstepNode", "Smoothstep", "vector Edge1, vector Edge2 = 1, vector In -> vector _mask = smoothstep($Edge1, $Edge2, $In)"},
    {"SphereMaskNode", "Sphere Mask", "vector Coords, vector Center, float Radius, float Hardness -> float sphere_mask = 1.0 - saturate((distance($Coords, $Center) - $Radius) / (1.0 - $Hardness))"},
    {"SquareRootNode", "Square Root", "vector In -> vector _root = sqrt($In)"},
    {"SquareWaveNode", "Square Wave", "vector In -> vector square_wave = 1.0 - 2.0 * round(frac($In))"},
    {"StepNode", "Step", "vector Edge = 1, vector In -> vector _mask = step($Edge, $In)"},
    {"SubtractNode", "Subtract", "vector A, vector B -> vector _difference = $A - $B"},
    {"TangentNode", "Tangent", "vector In -> vector _tangent = tan($In)"},
    coded("TransformNode", "Transform", transform_formula),
    {"TriangleWaveNode", "Triangle Wave", "vector In -> vector triangle_wave = 4.0 * abs($In - floor($In + 0.5)) - 1.0"},
    {"TruncateNode", "Truncate", "vector In -> vector truncated_ = trunc($In)"},
};

// Version 0 of the noise nodes has no choice of hash, and uses the legacy one.
constexpr NodeKind procedural_nodes[] = {
    {"CheckerboardNode", "Checkerboard", "uv UV, color A, color B, float2 Frequency = 1 -> float3 checkers = lerp($A, $B, sf_checkerboard($UV, $Frequency))"},
    {"EllipseNode", "Ellipse", "uv UV, 2:float Width, float Height -> float ellipse_mask = sf_ellipse($UV, float2($Width, $Height))"},
    {"GradientNoiseNode", "Gradient Noise", "uv UV, float Scale = 10 -> float noise = sf_gradient_noise{m_SGVersion:_legacy|{m_HashType:|_legacy}}($UV * $Scale)"},
    {"PolygonNode", "Polygon", "uv UV, float Sides, float Width, float Height -> float polygon_mask = sf_polygon($UV, $Sides, float2($Width, $Height))"},
    {"RectangleNode", "Rectangle", "uv UV, float Width, float Height -> float rectangle_mask = {m_ClampType:sf_rectangle|sf_smooth_rectangle}($UV, float2($Width, $Height))"},
    {"RoundedPolygonNode", "Rounded Polygon", "uv UV, float Width, float Height, float Sides, float Roundness -> float polygon_mask = sf_rounded_polygon($UV, float2($Width, $Height), $Sides, $Roundness)"},
    {"RoundedRectangleNode", "Rounded Rectangle", "uv UV, float Width, float Height, float Radius -> float rectangle_mask = sf_rounded_rectangle($UV, float2($Width, $Height), $Radius)"},
    {"NoiseNode", "Simple Noise", "uv UV, float Scale = 500 -> float noise = sf_simple_noise{m_SGVersion:_legacy|{m_HashType:|_legacy}}($UV, $Scale)"},
    {"VoronoiNode VoronoAbstractMaterialNode", "Voronoi", "uv UV, float Angle = 2, float Density = 5 -> float cell_distance = $nearest_cell.x; float cells = $nearest_cell.y;"
        "float2 nearest_cell = sf_voronoi{m_SGVersion:_legacy|{m_HashType:|_legacy}}($UV * $Density, $Angle)"},
};

constexpr NodeKind uv_nodes[] = {
    {"FlipbookNode", "Flipbook", "uv UV, float Width = 1, float Height = 1, float Tile -> float2 frame_uv = sf_flipbook($UV, float2($Width, $Height), $Tile, float2({m_InvertX}, {m_InvertY=1}))"},
    coded("ParallaxMappingNode", "Parallax Mapping", parallax_formula),
    coded("ParallaxOcclusionMappingNode", "Parallax Occlusion Mapping", parallax_occlusion_formula),
    {"PolarCoordinatesNode", "Polar Coordinates", "uv UV, float2 Center = 0.5, float Radial = 1, float Length = 1 -> float2 polar_uv = sf_polar_coordinates($UV - $Center) * float2($Radial, $Length)"},
    {"RadialShearNode", "Radial Shear", "uv UV, float2 Center = 0.5, float2 Strength, float2 Offset -> float2 sheared_ = sf_radial_shear($UV, $Center, $Strength) + $Offset"},
    {"RotateNode", "Rotate", "uv UV, float2 Center = 0.5, float Angle -> float2 rotated_ = sf_rotate_uv($UV, $Center, {m_Unit:$Angle|radians($Angle)})"},
    {"SpherizeNode", "Spherize", "uv UV, float2 Center = 0.5, float2 Strength, float2 Offset -> float2 spherized_ = sf_spherize($UV, $Center, $Strength) + $Offset"},
    {"TilingAndOffsetNode", "Tiling And Offset", "uv UV, float2 Tiling = 1, float2 Offset -> float2 tiled_ = $UV * $Tiling + $Offset"},
    coded("TriplanarNode", "Triplanar", triplanar_formula),
    {"TwirlNode", "Twirl", "uv UV, float2 Center = 0.5, float Strength, float2 Offset -> float2 twirled_ = sf_rotate_uv($UV, $Center, -$Strength * distance($UV, $Center)) + $Offset"},
};

constexpr NodeKind utility_nodes[] = {
    {"AllNode", "All", "vector In -> bool all_ = all($In)"},
    {"AndNode", "And", "bool A, bool B -> bool both = $A && $B"},
    {"AnyNode", "Any", "vector In -> bool any_ = any($In)"},
    {"BranchNode", "Branch", "bool Predicate, vector True = 1, vector False -> vector chosen = $Predicate ? $True : $False"},
    coded("BranchOnInputConnectionNode", "Branch On Input Connection", branch_on_connection_formula),
    {"ComparisonNode", "Comparison", "float A, float B -> bool _test = $A {m_ComparisonType:==|!=|<|<=|>|>=} $B"},
    structural("CustomFunctionNode", "Custom Function", evaluate_custom_function, custom_function_output_type),
    coded("CustomInterpolatorNode", "Custom Interpolator", custom_interpolator_formula),
    coded("DropdownNode", "Dropdown", dropdown_formula),
    {"IsInfiniteNode", "Is Infinite", "float In -> bool is_infinite = isinf($In)"},
    {"IsNanNode", "Is NaN", "float In -> bool is_nan = isnan($In)"},
    coded("KeywordNode", "Keyword", keyword_formula, "A material's keyword becomes a uniform."),
    {"NandNode", "Nand", "bool A, bool B -> bool not_both = !($A && $B)"},
    {"NotNode", "Not", "bool In -> bool not_ = !$In"},
    {"OrNode", "Or", "bool A, bool B -> bool either = $A || $B"},
    structural("PreviewNode", "Preview", evaluate_redirect, redirect_type),
    structural("PropertyNode", "Property", evaluate_property, property_type),
    structural("RedirectNodeData", "Redirect", evaluate_redirect, redirect_type),
    structural("SubGraphNode", "Sub Graph", evaluate_sub_graph, sub_graph_output_type),
};

constexpr std::string_view no_exposure = "Takes the exposure to be 1.";
constexpr std::string_view custom_pass = "It reads a buffer that a Custom Pass script fills. In Godot, use a SubViewport's texture.";
constexpr std::string_view hdrp_eye = "It is part of HDRP's eye material, which Godot does not have.";
constexpr std::string_view hdrp_water = "It reads HDRP's water simulation, which Godot does not have.";

constexpr NodeKind hdrp_nodes[] = {
    unsupported("CustomColorBufferNode", "Custom Color Buffer", custom_pass),
    unsupported("CustomDepthBufferNode", "Custom Depth Buffer", custom_pass),
    {"DiffusionProfileNode", "Diffusion Profile", "-> float profile = 0.0", "Its only use is a block that is ignored."},
    {"EmissionNode", "Emission", "1:color Color, float Intensity = 1, float Weight = 1 -> 0:float3 emission = "
        "{m_NormalizeColor:$Color|$Color / max(Luminance($Color), 0.000001)} * {_intensityUnit:$Intensity|exp2($Intensity - 3.0)} / lerp(sf_exposure(), 1.0, $Weight)", no_exposure},
    {"ExposureNode", "Exposure", "-> float3 exposure_scale = sf_exposure()", no_exposure},
    unsupported("BuiltinCorneaIOR BuiltinIrisPlaneOffset BuiltinIrisRadius CirclePupilAnimation CorneaRefraction EyeSurfaceTypeDebug IrisLimbalRing "
        "IrisOffset IrisOutOfBoundColorClamp IrisUVLocation ScleraIrisBlend ScleraLimbalRing ScleraUVLocation", "Eye", hdrp_eye),
    {"HDFresnelEquationNode", "Fresnel Equation", "float Cosine, vector F0 = 0.04, vector Source = 1, vector Medium = 1.5, vector Extinction = 2 -> vector reflectance = "
        "{m_FresnelEquationMode:$F0 + (1.0 - $F0) * pow(1.0 - $Cosine, 5.0)|sf_dielectric_reflectance($Medium / $Source, $Cosine)|"
        "sf_conductor_reflectance($Medium / $Source, $Extinction / $Source, $Cosine)}"},
    coded("HDSampleBufferNode", "HD Sample Buffer", hd_sample_buffer_formula, "Normals, the sky test and the post-process input. Motion vectors read as zero, and the other buffers fail."),
    {"HDSceneColorNode", "HD Scene Color", "float2 UV, float LOD -> float3 scene = tex2Dlod(sf_scene_color, float4($UV, 0.0, $LOD)).rgb", no_exposure},
    {"HDSceneDepthNode", "HD Scene Depth", "float2 UV -> 2:float depth = {m_DepthSamplingMode:sf_scene_depth_01|SHADERGRAPH_SAMPLE_SCENE_DEPTH|sf_scene_eye_depth}($UV)", "Always reads the full-size depth."},
    {"SurfaceGradientResolveNormal", "Surface Gradient Resolve Normal", "float3 Normal, float3 Gradient -> float3 normal = SafeNormalize($Normal - $Gradient)"},
    unsupported("GetCameraHeightFromWater BlendNormal_Water ComputeVertexData_Water EvaluateDisplacement_Water EvaluateFoamData_Water "
        "EvaluateRefractionData_Water EvaluateScatteringColor_Water EvaluateSimulationAdditionalData_Water EvaluateSimulationCaustics_Water "
        "EvaluateTipThickness_Water PackVertexData_Water UnpackData_Water", "Water", hdrp_water),
};

// Sub graphs that come with Shader Graph as a sample, by GUID. Their inputs are matched to a node's slots in order.
constexpr NodeKind pattern_sub_graphs[] = {
    {"804c76ccbe9643147a24f07885bb47ba", "Bacteria", "float2 Tiling, float Seed, uv UV -> 1:float pattern = sf_bacteria($UV * $Tiling, $Seed)"},
    {"e3991c0bfe9e06945833b46fb6e56055", "BacteriaSmoothstep", "float2 Position, float2 Outer, float2 Inner -> 1:float ring = sf_soft_ring($Position, $Outer, $Inner)"},
    {"aa594629bd691e649abe52f379f329b1", "Brick", "float Size, float2 Tiling, float Offset, float2 Range, uv UV ->"
        "1:float brick_mask = $brick.x; float luminance = lerp($Range.x, $Range.y, $brick.y) * $brick.x; float2 brick = sf_bricks($UV, $Tiling, $Size, $Offset)"},
    {"c5c7000f861f300458b9a07bbecac164", "Dots", "float Size, float2 Tiling, float X, float Y, uv UV -> 1:float pattern = sf_dots($UV * $Tiling, $Size, float2($X, $Y))"},
    {"f2ff61a18444547458ea8849584f6bec", "Grid", "float Size, float2 Tiling, float2 Offset, uv UV -> 1:float pattern = sf_rectangle(frac($UV * $Tiling + $Offset), (float2)$Size)"},
    {"2779352ef2443b545b86854fa838b877", "Herringbone", "float2 Tiling, float Width, float Cells, uv UV -> 1:float4 pattern = sf_herringbone($UV * $Tiling, $Width, $Cells)"},
    {"ae6f2edd46e88d5459d149f7a35446e1", "Hex Lattice", "float2 Tiling, float Scale, float Edge, uv UV -> 1:float pattern = sf_hex_lattice($UV * $Tiling, $Scale, $Edge)"},
    {"67a22abd94d077a4282e47a4cc312992", "Houndstooth", "float2 Tiling, float Teeth, uv UV -> 1:float pattern = sf_houndstooth($UV * $Tiling, $Teeth)"},
    {"f450689a19af5fd4a98b097aa9136722", "Smooth Wave", "float2 Tiling, float Wavelength, float Amplitude, uv UV ->"
        "1:float pattern = sf_bands($UV.y * $Tiling.y / $Amplitude - 0.5 * sin($UV.x * $Tiling.x / $Wavelength * 6.2832) - 0.5)"},
    {"5a26cc160e0fc0a4b9c1a14cfd3d392f", "Spiral", "float2 Tiling, float2 Center, float Arms, float Width, float Separation, uv UV -> 1:float pattern = sf_spiral($UV * $Tiling - $Center, $Arms, $Width, $Separation)"},
    {"1957c4e211f004e43b5a2040d7082630", "Stripes", "float Frequency, float Offset, float Thickness, float Angle, uv UV ->"
        "1:float pattern = sf_rectangle(frac(sf_rotate_uv($UV, (float2)0.5, radians($Angle)) * float2($Frequency, 1.0) + float2($Offset, 0.0)), float2($Thickness, 1.0))"},
    {"443a06ee36571b848aa0cc4eb4f681b4", "Truchet", "float2 Tiling, float Seed, float Repetition, uv UV -> 1:float pattern = sf_truchet($UV * $Tiling, $Seed, $Repetition)"},
    {"44f87539b2be2d24d86b8843f98ad277", "Whirl", "float2 Tiling, float2 Center, float Arms, float Width, float Twist, uv UV -> 1:float pattern = sf_whirl($UV * $Tiling - $Center, $Arms, $Width, $Twist)"},
    {"1de2640525189284b8e549fd02f813f1", "Zig Zag", "float2 Tiling, float Wavelength, float Amplitude, uv UV ->"
        "1:float pattern = sf_bands($UV.y * $Tiling.y / $Amplitude - 4.0 * sf_from_nearest_whole($UV.x * $Tiling.x / $Wavelength))"},
};

constexpr std::string_view unreleased = "It is newer than Unity 6.4, and its file format is not settled.";

constexpr NodeKind other_nodes[] = {
    {"LightTextureNode", "Light Texture", "-> Texture2D light_texture = {m_BlendStyle:sf_emulated_full_light|sf_emulated_no_light|sf_emulated_full_light|sf_emulated_no_light}",
        "Reads as full light, or as none for an additive blend style."},
    unsupported("ShadowCaster2DLightNode", "2D Light", "It reads the light buffers of URP's 2D renderer. In Godot, write a light() function."),
    unsupported("SwitchNode", "Switch", unreleased),
    unsupported("ExpressionNode ProviderNode VirtualFunctionInputNode VirtualFunctionOutputNode", "Provider", unreleased),
    unsupported("TerrainPropertiesNode TerrainTexture", "Terrain", "It reads the layers of a Unity Terrain, which Godot does not have."),
    unsupported("DefaultBitmapTextNode DefaultGradientNode DefaultSDFTextNode DefaultSolidNode DefaultTextureNode ElementLayoutUV ElementOpacityNode "
        "ElementTextureUVNode ElementTextureUVSize ElementTintNode IsForcedGammaNode RenderTypeBranchNode RenderTypeNode SampleElementTextureNode "
        "SDFTextParametersNode", "UI Toolkit", "It reads vertex data that only Unity's UI Toolkit writes."),
};
// clang-format on

constexpr NodeCategory categories[] = {
    {"Artistic", artistic_nodes},
    {"Channel", channel_nodes},
    {"Constants", constant_nodes},
    {"Geometry", geometry_nodes},
    {"Scene", scene_nodes},
    {"Texture", texture_nodes},
    {"Math", math_nodes},
    {"Procedural", procedural_nodes},
    {"UV", uv_nodes},
    {"Utility", utility_nodes},
    {"HDRP", hdrp_nodes},
    {"Procedural Patterns sample", pattern_sub_graphs},
    {"Other", other_nodes},
};

}  // namespace

std::span<const NodeCategory> node_categories() { return categories; }

const NodeKind* find_node_kind(std::string_view type) {
  static const auto by_type = [] {
    HashMap<std::string_view, const NodeKind*> all;
    for (const NodeCategory& category : categories) {
      for (const NodeKind& kind : category.kinds) {
        for (const std::string_view each : split(kind.types, ' ')) all.emplace(each, &kind);
      }
    }
    return all;
  }();
  const auto found = by_type.find(type);
  return found == by_type.end() ? nullptr : found->second;
}

}  // namespace shaderferry::graph

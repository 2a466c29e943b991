// Nodes that read the mesh or convert between spaces, and so depend on the target.
#include <fmt/format.h>

#include <algorithm>

#include "graph/special_nodes.h"

namespace shaderferry::graph {
namespace {

std::string as_formula(const Value& value) {
  return fmt::format("-> {} {} = {}", value.type.hlsl(), value.subject, value.code);
}

std::string mesh_value(const Scope& scope, Geometry what, Space space) {
  return geometry(scope.writer.target, what, space).code;
}

}  // namespace

std::string geometry_formula(Scope& scope, const Node& node, Geometry what) {
  constexpr std::array space_names = {"object", "view", "world", "tangent", "world", "screen"};
  const Space space = stored_space(node.data["m_Space"]);
  Value value = geometry(scope.writer.target, what, space);
  if (what != Geometry::view_direction)
    value.subject = fmt::format("{}_{}", space_names[static_cast<size_t>(space)], value.subject);
  return as_formula(value);
}

std::string hd_sample_buffer_formula(Scope& /*scope*/, const Node& node) {
  constexpr std::array<std::string_view, 5> buffers = {
      "float3 scene_normal = SHADERGRAPH_SAMPLE_SCENE_NORMAL($UV)", "", "float2 motion = sf_no_motion()",
      "float is_sky = SHADERGRAPH_SAMPLE_SCENE_DEPTH($UV) == 0.0",
      "float4 scene = float4(SHADERGRAPH_SAMPLE_SCENE_COLOR($UV), 1.0)"};
  const auto buffer = static_cast<size_t>(node.data["m_BufferType"].integer());
  if (buffer >= buffers.size() || buffers[buffer].empty()) {
    throw Error("graph-unsupported-node", "The HD Sample Buffer node reads a buffer that Godot does not have.");
  }
  return fmt::format("float2 UV -> 2:{}", buffers[buffer]);
}

std::string normal_from_height_formula(Scope& scope, const Node& node) {
  const std::string world = fmt::format("sf_normal_from_height($Height, $Strength, {}, {})",
                                        mesh_value(scope, Geometry::position, Space::absolute_world),
                                        mesh_value(scope, Geometry::normal, Space::world));
  const Conversion to_tangent{.to = Space::tangent, .quantity = Quantity::normal, .normalizes = true};
  return "float Height, 2:float Strength = 0.01 -> 1:float3 _normal = " +
         (node.data["m_OutputSpace"].flag() ? world : transformed(scope.writer.target, world, to_tangent));
}

std::string parallax_formula(Scope& scope, const Node& /*node*/) {
  return "1:Texture2D Heights, SamplerState Sampler, float Amplitude = 1, uv UV -> 0:float2 parallax_uv = $UV@Heights "
         "+ "
         "sf_parallax_offset($Heights.Sample($Sampler, $UV@Heights).{m_Channel=1:r|g|b|a}, $Amplitude * 0.01, " +
         mesh_value(scope, Geometry::view_direction, Space::tangent) + ")";
}

std::string parallax_occlusion_formula(Scope& scope, const Node& /*node*/) {
  return "2:Texture2D Heights, SamplerState Sampler, float Amplitude = 1, float Steps = 5, uv UV, float LOD, float "
         "Threshold,"
         "10:float2 Tiling = 1, float2 Offset, float2 Size = 1 ->"
         "0:float depth_offset = $relief * (1.0 - $hit.z) / max($view.z, 0.0001);"
         "float2 parallax_uv = $start@Heights + $hit.xy * (1.0 - saturate($LOD - $Threshold));"
         "20:float2 start = $UV * $Tiling + $Offset;"
         "float relief = $Amplitude * 0.02 / (abs($Tiling.x) + abs($Tiling.y));"
         "float3 hit = sf_march_heights($Heights, $Sampler, float4({m_Channel=1:1, 0, 0, 0|0, 1, 0, 0|0, 0, 1, 0|0, 0, "
         "0, 1}),"
         "  $start@Heights, -$view.xy / $view.z * $relief * $Tiling / $Size, $Steps, $LOD);"
         "float3 view = float3(length(unity_WorldToObject[0].xyz), length(unity_WorldToObject[2].xyz), 1.0) * " +
         mesh_value(scope, Geometry::view_direction, Space::tangent);
}

std::string screen_position_formula(Scope& /*scope*/, const Node& node) {
  return as_formula(screen_position(node.data["m_ScreenSpaceType"].integer()));
}

std::string transform_formula(Scope& scope, const Node& node) {
  const Conversion conversion{
      .from = stored_space(node.data["m_Conversion"]["from"], Space::object),
      .to = stored_space(node.data["m_Conversion"]["to"]),
      .quantity = static_cast<Quantity>(std::clamp(node.data["m_ConversionType"].integer(), 0, 2)),
      .normalizes = node.data["m_Normalize"].flag(true),
      .is_legacy = node.version() < 2,
  };
  return "float3 In -> float3 {m_Conversion.to=2:object|view|world|tangent|world|screen}_"
         "{m_ConversionType:position|direction|normal} = " +
         transformed(scope.writer.target, "$In", conversion);
}

std::string transformation_matrix_formula(Scope& /*scope*/, const Node& node) {
  // Early files have their own list of matrices, which Unity maps to the nearest of today's.
  const std::string_view matrix = node.data["m_matrix"].integer() == -1 ? "{m_MatrixType:M|I_M|V|I_V|P|I_P|VP|I_VP}"
                                                                        : "{m_matrix:M|V|P|VP|M|M|M|I_M}";
  return fmt::format("-> float4x4 transform = UNITY_MATRIX_{}", matrix);
}

std::string triplanar_formula(Scope& scope, const Node& node) {
  const Space space = stored_space(node.data["m_InputSpace"], Space::absolute_world);
  const std::string arguments =
      fmt::format("($Texture, $Sampler, {} * $Tile, {}, $Blend)",
                  scope.source(node, 3) ? "$Position" : mesh_value(scope, Geometry::position, space),
                  scope.source(node, 4) ? "$Normal" : mesh_value(scope, Geometry::normal, space));
  const std::string ports =
      "1:Texture2D Texture, SamplerState Sampler, float3 Position, float3 Normal, float Tile = 1, float Blend = 1 -> "
      "0:float4 ";
  if (!node.data["m_TextureType"].flag()) return ports + "_sample = sf_triplanar" + arguments;
  const Conversion to_output{space, stored_space(node.data["m_NormalOutputSpace"], Space::tangent), Quantity::normal,
                             true};
  return fmt::format("{}_sample = float4({}, 1.0)", ports,
                     transformed(scope.writer.target, "sf_triplanar_normal" + arguments, to_output));
}

std::string uv_formula(Scope& scope, const Node& node) {
  return as_formula(mesh_uv(scope.writer.target, node.data["m_OutputChannel"].integer()));
}

std::string view_vector_formula(Scope& scope, const Node& node) {
  const Space space = stored_space(node.data["m_Space"]);
  const bool is_tangent = space == Space::tangent;
  const Conversion conversion{
      .to = space, .quantity = is_tangent ? Quantity::normal : Quantity::direction, .normalizes = is_tangent};
  return fmt::format("-> float3 view_vector = {}{}; float3 to_camera = sf_vector_to_camera({})",
                     is_tangent ? "length($to_camera) * " : "",
                     transformed(scope.writer.target, "$to_camera", conversion),
                     mesh_value(scope, Geometry::position, Space::absolute_world));
}

}  // namespace shaderferry::graph

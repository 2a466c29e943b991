#include "visual/builtins.h"

#include <algorithm>

#include "base/text.h"

namespace shaderferry::visual {
namespace {

struct StagePorts {
  ShaderType type;
  std::string_view stage;
  std::string_view inputs;
  std::string_view outputs;  // in port order
};

// Matrices are left out, as the nodes that use them are Expressions and can name them.
constexpr StagePorts stage_ports[] = {
    {ShaderType::spatial, "vertex",
     "VERTEX NORMAL TANGENT BINORMAL UV UV2 COLOR TIME VIEWPORT_SIZE CAMERA_POSITION_WORLD CAMERA_DIRECTION_WORLD "
     "NODE_POSITION_WORLD INSTANCE_ID VERTEX_ID VIEW_INDEX CUSTOM0 CUSTOM1",
     "VERTEX NORMAL TANGENT BINORMAL UV UV2 COLOR alpha ROUGHNESS POINT_SIZE"},
    {ShaderType::spatial, "fragment",
     "VERTEX NORMAL TANGENT BINORMAL UV UV2 COLOR VIEW FRAGCOORD SCREEN_UV FRONT_FACING TIME VIEWPORT_SIZE "
     "CAMERA_POSITION_WORLD CAMERA_DIRECTION_WORLD NODE_POSITION_WORLD VIEW_INDEX",
     "ALBEDO ALPHA METALLIC ROUGHNESS SPECULAR EMISSION AO AO_LIGHT_AFFECT NORMAL NORMAL_MAP NORMAL_MAP_DEPTH RIM "
     "RIM_TINT "
     "CLEARCOAT CLEARCOAT_ROUGHNESS ANISOTROPY ANISOTROPY_FLOW SSS_STRENGTH BACKLIGHT ALPHA_SCISSOR_THRESHOLD "
     "ALPHA_HASH_SCALE ALPHA_ANTIALIASING_EDGE ALPHA_TEXTURE_COORDINATE DEPTH"},
    {ShaderType::spatial, "light",
     "DIFFUSE_LIGHT SPECULAR_LIGHT NORMAL UV UV2 VIEW FRAGCOORD SCREEN_UV TIME VIEWPORT_SIZE LIGHT LIGHT_COLOR "
     "ATTENUATION "
     "LIGHT_IS_DIRECTIONAL ALBEDO",
     "DIFFUSE_LIGHT SPECULAR_LIGHT ALPHA"},
    {ShaderType::canvas_item, "vertex", "VERTEX UV COLOR TIME INSTANCE_ID VERTEX_ID TEXTURE_PIXEL_SIZE",
     "VERTEX UV COLOR alpha POINT_SIZE"},
    {ShaderType::canvas_item, "fragment",
     "COLOR VERTEX UV FRAGCOORD SCREEN_UV TIME TEXTURE TEXTURE_PIXEL_SIZE SCREEN_PIXEL_SIZE",
     "COLOR alpha NORMAL NORMAL_MAP NORMAL_MAP_DEPTH LIGHT_VERTEX SHADOW_VERTEX"},
    {ShaderType::canvas_item, "light",
     "LIGHT NORMAL UV COLOR FRAGCOORD SCREEN_UV TIME LIGHT_COLOR LIGHT_IS_DIRECTIONAL", "LIGHT alpha"},
};

std::optional<int> position_in(std::string_view list, std::string_view word) {
  const std::vector<std::string_view> words = split(list, ' ');
  const auto found = std::find(words.begin(), words.end(), word);
  return found == words.end() ? std::nullopt : std::optional(static_cast<int>(found - words.begin()));
}

}  // namespace

Builtins::Builtins(ShaderType type, std::string_view stage) {
  for (const StagePorts& each : stage_ports) {
    if (each.type != type || each.stage != stage) continue;
    inputs_ = each.inputs;
    outputs_ = each.outputs;
  }
}

std::optional<std::string> Builtins::input_name(std::string_view builtin) const {
  if (!position_in(inputs_, builtin)) return std::nullopt;
  const bool is_light_so_far = builtin == "DIFFUSE_LIGHT" || builtin == "SPECULAR_LIGHT";
  return to_lower(is_light_so_far ? builtin.substr(0, builtin.find('_')) : builtin);
}

std::optional<int> Builtins::output_port(std::string_view builtin) const { return position_in(outputs_, builtin); }

}  // namespace shaderferry::visual

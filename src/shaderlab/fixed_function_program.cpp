// The HLSL that does what a fixed-function pass asks for.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "shaderlab/fixed_function.h"

namespace shaderferry::shaderlab {
namespace {

std::string or_black(const std::string& color) { return color.empty() ? "float4(0.0, 0.0, 0.0, 0.0)" : color; }

/// Declares `primary`, and `highlight` if the material has one. Fixed-function light is half as bright as a
/// program's, which is why such passes combine with DOUBLE.
std::string lit_primary_code(const FixedFunction& pass) {
  const std::string diffuse = pass.vertex_color_is_diffuse ? "sf_vertex_color" : or_black(pass.diffuse);
  const std::string ambient = pass.vertex_color_is_diffuse ? "sf_vertex_color" : pass.ambient;
  const std::string emission = pass.vertex_color_is_emission ? "sf_vertex_color" : pass.emission;
  std::string light = fmt::format("{}.rgb * sf_vertex_lights(sf_normal_ws) * 0.5", diffuse);
  if (!ambient.empty()) light += fmt::format(" + {}.rgb * glstate_lightmodel_ambient.rgb", ambient);
  if (!emission.empty()) light += fmt::format(" + {}.rgb", emission);
  std::string code;
  if (!pass.specular.empty()) {
    code = fmt::format("float3 highlight = saturate({}.rgb * sf_vertex_highlights({} * 128.0) * 0.5);\n", pass.specular,
                       pass.shininess.empty() ? "0.0" : pass.shininess);
    if (!pass.has_separate_specular) light += " + highlight";
  }
  return code + fmt::format("float4 primary = saturate(float4({}, {}.a));\n", light, diffuse);
}

std::string primary_code(const FixedFunction& pass) {
  if (pass.has_lighting) return lit_primary_code(pass);
  const bool is_vertex_color = pass.color.empty() || pass.vertex_color_is_diffuse;
  return fmt::format("inline float4 primary = {};\n",
                     is_vertex_color ? "sf_vertex_color" : "saturate(" + pass.color + ")");
}

std::string stage_code(const FixedFunction& pass, size_t index) {
  const TextureStage& stage = pass.stages[index];
  auto channel = pass.channels.find(fmt::format("texcoord{}", index));
  if (channel == pass.channels.end()) channel = pass.channels.find("texcoord");
  const bool is_second_uv = channel != pass.channels.end() && channel->second == "texcoord1";
  std::string uv = is_second_uv ? "sf_uv1.xy" : "sf_uv0.xy";
  if (!stage.matrix.empty()) uv = fmt::format("mul({}, float4({}, 0.0, 1.0)).xy", stage.matrix, uv);

  const auto named = [&](const std::string& value) {
    return replace_all(replace_all(value, "texel", fmt::format("texel{}", index)), "constant",
                       fmt::format("constant{}", index));
  };
  const std::string value =
      stage.alpha.empty() ? stage.color : fmt::format("float4(({}).rgb, ({}).a)", stage.color, stage.alpha);
  std::string code;
  if (value.find("texel") != std::string::npos) {
    code +=
        fmt::format("inline float4 texel{0} = tex2D({1}, {2} * {1}_ST.xy + {1}_ST.zw);\n", index, stage.texture, uv);
  }
  return code + fmt::format("inline float4 constant{} = {};\ncolor = {};\n", index, stage.constant, named(value));
}

}  // namespace

unity::Program fixed_function_program(const FixedFunction& pass, const Origin& origin) {
  std::string code;
  for (const auto& [name, type] : pass.uniforms) {
    code += fmt::format("{} {};\n", type, name);
    if (type == "sampler2D") code += fmt::format("float4 {}_ST;\n", name);
  }
  code += "void sf_fragment() {\n" + primary_code(pass) + "float4 color = primary;\n";
  for (size_t index = 0; index < pass.stages.size(); ++index) code += stage_code(pass, index);
  if (pass.has_lighting && pass.has_separate_specular && !pass.specular.empty()) code += "color.rgb += highlight;\n";
  if (!pass.alpha_test.empty()) code += fmt::format("if (!({})) discard;\n", pass.alpha_test);
  if (pass.has_fog) code += "sf_use_fog();\n";
  code += "sf_output(color);\n}";
  // On one line, so that a diagnostic about any of it points at the pass.
  std::replace(code.begin(), code.end(), '\n', ' ');
  return {.chunks = {{.text = code, .file = origin.file, .first_line = origin.line, .is_generated = true}},
          .is_cg = true};
}

}  // namespace shaderferry::shaderlab

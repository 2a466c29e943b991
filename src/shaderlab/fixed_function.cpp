#include "shaderlab/fixed_function.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "shaderlab/state.h"

namespace shaderferry::shaderlab {
namespace {

constexpr size_t max_texture_stages = 8;  // as in Unity

class FixedFunctionParser {
 public:
  FixedFunctionParser(Scanner& scanner, FixedFunction& pass) : scanner_(scanner), pass_(pass) {}

  bool command() {
    if (scanner_.accept("Color")) {
      pass_.color = color();
    } else if (scanner_.accept("Material")) {
      material();
    } else if (scanner_.accept("Lighting")) {
      pass_.has_lighting = parse_switch(scanner_).value;
    } else if (scanner_.accept("SeparateSpecular")) {
      pass_.has_separate_specular = parse_switch(scanner_).value;
    } else if (scanner_.accept("ColorMaterial")) {
      pass_.vertex_color_is_emission = scanner_.accept("Emission");
      pass_.vertex_color_is_diffuse =
          !pass_.vertex_color_is_emission && equals_ignoring_case(scanner_.word(), "AmbientAndDiffuse");
    } else if (scanner_.accept("AlphaTest")) {
      alpha_test();
    } else if (scanner_.accept("Fog")) {
      fog();
    } else if (scanner_.accept("BindChannels")) {
      bind_channels();
    } else if (scanner_.accept("SetTexture")) {
      set_texture();
    } else {
      return false;
    }
    return true;
  }

 private:
  /// `[_Name]`
  std::string uniform(std::string_view type) {
    scanner_.expect('[');
    std::string name(scanner_.word());
    scanner_.expect(']');
    pass_.uniforms.emplace(name, type);
    return name;
  }

  std::string number() { return scanner_.peek() == '[' ? uniform("float") : float_text(scanner_.number()); }

  std::string color() {
    if (scanner_.peek() == '[') return uniform("float4");
    scanner_.expect('(');
    std::string components = number();
    int count = 1;
    for (; count < 4 && scanner_.accept(','); ++count) components += ", " + number();
    for (; count < 4; ++count) components += count == 3 ? ", 1.0" : ", 0.0";
    scanner_.expect(')');
    return "float4(" + components + ")";
  }

  void material() {
    scanner_.expect('{');
    while (scanner_.has_next_item()) {
      if (scanner_.accept("Diffuse")) {
        pass_.diffuse = color();
      } else if (scanner_.accept("Ambient")) {
        pass_.ambient = color();
      } else if (scanner_.accept("Specular")) {
        pass_.specular = color();
      } else if (scanner_.accept("Emission")) {
        pass_.emission = color();
      } else if (scanner_.accept("Shininess")) {
        pass_.shininess = number();
      } else {
        scanner_.fail_expecting("Diffuse, Ambient, Specular, Emission or Shininess");
      }
    }
  }

  void alpha_test() {
    constexpr std::string_view operators[] = {"", "", "<", "==", "<=", ">", "!=", ">=", ""};
    const unity::Compare comparison = parse_comparison(scanner_).value;
    const std::string_view op = operators[static_cast<int>(comparison)];
    const std::string limit = scanner_.peek() == '[' || scanner_.is_at_number() ? number() : "0.0";
    pass_.alpha_test = op.empty() ? "" : fmt::format("color.a {} {}", op, limit);
    if (comparison == unity::Compare::never) pass_.alpha_test = "false";
  }

  /// Since Unity 5 the scene decides the fog's kind and density.
  void fog() {
    scanner_.expect('{');
    while (scanner_.has_next_item()) {
      if (scanner_.accept("Mode")) {
        pass_.has_fog = !equals_ignoring_case(scanner_.word(), "Off");
      } else if (scanner_.accept("Color")) {
        color();
      } else if (scanner_.accept("Density") || scanner_.accept("Range")) {
        do number();
        while (scanner_.accept(','));
      } else {
        scanner_.fail_expecting("Mode, Color, Density or Range");
      }
    }
  }

  void bind_channels() {
    scanner_.expect('{');
    while (scanner_.has_next_item()) {
      if (!scanner_.accept("Bind")) scanner_.fail_expecting("Bind");
      const std::string source = to_lower(scanner_.string());
      scanner_.expect(',');
      pass_.channels[to_lower(scanner_.word())] = source;
    }
  }

  std::string operand() {
    const bool is_inverted = scanner_.accept("one");
    if (is_inverted) scanner_.expect('-');
    std::string value;
    if (scanner_.accept("texture")) {
      value = "texel";
    } else if (scanner_.accept("previous")) {
      value = "color";
    } else if (scanner_.accept("primary")) {
      value = "primary";
    } else if (scanner_.accept("constant")) {
      value = "constant";
    } else {
      scanner_.fail_expecting("texture, previous, primary or constant");
    }
    if (scanner_.accept("alpha")) value += ".aaaa";
    return is_inverted ? "(1.0 - " + value + ")" : value;
  }

  std::string combiner() {
    std::string value = operand();
    if (scanner_.accept("lerp")) {
      scanner_.expect('(');
      const std::string weight = operand();
      scanner_.expect(')');
      value = fmt::format("lerp({}, {}, {}.a)", operand(), value, weight);
    }
    if (scanner_.accept('*')) value += " * " + operand();
    if (scanner_.accept('+')) {
      const bool is_signed = scanner_.accept('-');
      value += " + " + operand() + (is_signed ? " - 0.5" : "");
    } else if (scanner_.accept('-')) {
      value += " - " + operand();
    }
    if (scanner_.accept("Double")) return "(" + value + ") * 2.0";
    if (scanner_.accept("Quad")) return "(" + value + ") * 4.0";
    return value;
  }

  void set_texture() {
    if (pass_.stages.size() == max_texture_stages) scanner_.fail_expecting("at most 8 SetTexture commands in a pass");
    TextureStage stage{.texture = uniform("sampler2D")};
    scanner_.expect('{');
    while (scanner_.has_next_item()) {
      if (scanner_.accept("Combine")) {
        stage.color = combiner();
        if (scanner_.accept(',')) stage.alpha = combiner();
      } else if (scanner_.accept("ConstantColor")) {
        stage.constant = color();
      } else if (scanner_.accept("Matrix")) {
        stage.matrix = uniform("float4x4");
      } else {
        scanner_.fail_expecting("Combine, ConstantColor or Matrix");
      }
    }
    pass_.stages.push_back(std::move(stage));
  }

  Scanner& scanner_;
  FixedFunction& pass_;
};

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

bool parse_fixed_function_command(Scanner& scanner, FixedFunction& pass) {
  return FixedFunctionParser(scanner, pass).command();
}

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

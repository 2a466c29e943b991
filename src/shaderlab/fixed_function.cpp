#include "shaderlab/fixed_function.h"

#include <fmt/format.h>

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
    const bool has_block = scanner_.accept('{');
    while (has_block && scanner_.has_next_item()) {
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

}  // namespace

bool parse_fixed_function_command(Scanner& scanner, FixedFunction& pass) {
  return FixedFunctionParser(scanner, pass).command();
}

}  // namespace shaderferry::shaderlab

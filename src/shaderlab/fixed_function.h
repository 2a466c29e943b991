// Passes with no program: Material, Lighting, SetTexture and their relatives. Unity writes a program for them, and so
// do we.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "shaderlab/scanner.h"
#include "unity/shader.h"

namespace shaderferry::shaderlab {

/// One SetTexture. Its values are HLSL expressions over `texel`, `primary`, `constant` and `color`, the previous
/// result.
struct TextureStage {
  std::string texture;
  std::string matrix;
  std::string constant = "float4(0.0, 0.0, 0.0, 0.0)";
  std::string color = "texel * color";
  std::string alpha;  // if it is combined apart
};

/// Colours and numbers are HLSL expressions, and empty where they were not given.
struct FixedFunction {
  std::string color;
  std::string diffuse;
  std::string ambient;
  std::string specular;
  std::string emission;
  std::string shininess;
  std::string alpha_test;  // the condition under which a pixel stays
  bool has_lighting = false;
  bool has_separate_specular = false;
  bool has_fog = true;
  bool vertex_color_is_diffuse = false;
  bool vertex_color_is_emission = false;
  std::vector<TextureStage> stages;
  std::map<std::string, std::string> channels;  // from BindChannels: target, source
  std::map<std::string, std::string> uniforms;  // name, type
};

/// Reads one command, if one is next.
bool parse_fixed_function_command(Scanner& scanner, FixedFunction& pass);

unity::Program fixed_function_program(const FixedFunction& pass, const Origin& origin);

}  // namespace shaderferry::shaderlab

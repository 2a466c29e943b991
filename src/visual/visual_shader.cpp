#include "visual/visual_shader.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "gdshader/printer.h"
#include "ir/walk.h"
#include "port/godot_text.h"
#include "visual/stage_sheet.h"
#include "visual/steps.h"

namespace shaderferry::visual {
namespace {

/// The render modes that are choices, each list in the order of Godot's enum. Every other is a flag of its own name.
constexpr std::pair<std::string_view, std::string_view> mode_choices[] = {
    {"blend", "mix add sub mul premul_alpha disabled"},
    {"depth_draw", "opaque always never"},
    {"depth_test", "default - inverted"},
    {"cull", "back front disabled"},
    {"diffuse", "lambert lambert_wrap burley toon"},
    {"specular", "schlick_ggx toon disabled"},
};

std::pair<std::string, std::string> mode_setting(const std::string& mode) {
  for (const auto& [name, list] : mode_choices) {
    const std::vector<std::string_view> choices = split(list, ' ');
    for (size_t i = 0; i < choices.size(); ++i) {
      if (mode == fmt::format("{}_{}", name, choices[i])) return {fmt::format("modes/{}", name), std::to_string(i)};
    }
  }
  return {"flags/" + mode, "true"};
}

Fields shader_settings(const gdshader::Shader& shader) {
  if (shader.type == ShaderType::sky) throw Error("visual-fallback", "it is a sky");
  if (!shader.stencil_modes.empty()) throw Error("visual-fallback", "it uses the stencil buffer");
  Fields settings = {{"mode", shader.type == ShaderType::spatial ? "0" : "1"}};
  // A text shader's default is Burley, and a VisualShader's is Lambert.
  const bool names_diffuse = std::any_of(shader.render_modes.begin(), shader.render_modes.end(),
                                         [](const std::string& mode) { return mode.starts_with("diffuse_"); });
  if (shader.type == ShaderType::spatial && !names_diffuse) settings.push_back(mode_setting("diffuse_burley"));
  for (const std::string& mode : shader.render_modes) settings.push_back(mode_setting(mode));
  return settings;
}

/// Lists those that have nodes among the settings, and gives the declarations of the others.
std::string declare_varyings(ir::Module& module, Fields& settings) {
  std::set<ir::Variable*, ById> varyings;
  std::set<const ir::Variable*> from_vertex;
  for (const ir::Function* function : ir::reachable_functions(module)) {
    ir::walk(function->body, [&](const ir::Expr* expr) {
      if (!expr->reads(ir::Storage::varying)) return;
      varyings.insert(expr->variable);
      if (function == module.vertex) from_vertex.insert(expr->variable);
    });
  }
  std::string declarations;
  for (ir::Variable* varying : varyings) {
    if (has_varying_nodes(*varying)) {
      settings.emplace_back(fmt::format("varyings/{}", varying->name),
                            fmt::format("\"{},{}\"", from_vertex.contains(varying) ? 0 : 1, port_type(varying->type)));
      varying->name = module.keep(fmt::format("{}{}", varying_prefix, varying->name));
    } else {
      declarations += gdshader::print_varying(*varying);
    }
  }
  return declarations;
}

void mark_uniforms_of_helpers(const ir::Module& module, Parameters& parameters) {
  const std::vector<ir::Function*> stages = ir::stage_functions(module);
  for (const ir::Function* function : ir::reachable_functions(module)) {
    if (std::find(stages.begin(), stages.end(), function) != stages.end()) continue;
    ir::walk(function->body, [&](const ir::Expr* expr) {
      if (expr->op == ir::Op::variable) parameters.mark_as_named(expr->variable);
    });
  }
}

}  // namespace

std::string write_visual_shader(ir::Module& module, gdshader::Shader& shader, const graph::Drawing& drawing) {
  Fields settings = shader_settings(shader);
  Parameters parameters(module, shader);
  std::string shared = parameters.declarations() + declare_varyings(module, settings);
  shared += gdshader::print_definitions(module, shader);
  mark_uniforms_of_helpers(module, parameters);

  const ShaderParts parts{module, shader.type, drawing, parameters};
  std::vector<Sheet> sheets;
  for (const auto& [function, stage] :
       {std::pair(module.fragment, "fragment"), {module.vertex, "vertex"}, {module.light, "light"}}) {
    if (function != nullptr) sheets.push_back(stage_sheet(parts, *function, stage));
  }
  parameters.add_unwired(sheets.front());
  if (!trim(shared).empty())
    sheets.front().nodes.push_back({"GlobalExpression", {{"expression", string_literal(trim(shared))}}});
  for (Sheet& sheet : sheets) lay_out(sheet, drawing, &sheet == sheets.data());
  return resource_text(settings, sheets);
}

}  // namespace shaderferry::visual

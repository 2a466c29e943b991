#include "stages/program.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/path.h"
#include "base/text.h"
#include "stages/semantics.h"

namespace shaderferry::stages {
namespace {

std::vector<std::string> library_folders(const lower::Target& target, bool is_cg) {
  std::vector<std::string> folders = {"common", "engine", join("engine", name_of(target.type))};
  if (is_cg) folders.emplace_back("builtin");
  return folders;
}

/// The author's code sees one platform, whichever Godot renderer draws it.
std::string platform_macros(const lower::Target& target, const State& state, std::string_view light_mode) {
  std::string macros =
      "SHADER_API_D3D11 1\nSHADER_API_DESKTOP 1\nUNITY_REVERSED_Z 1\nUNITY_COMPILER_HLSL 1\nUNITY_VERSION 202230\n"
      "SHADER_TARGET 45\nSHADER_STAGE_VERTEX 1\nSHADER_STAGE_FRAGMENT 1\n";
  macros += fmt::format("SF_{} 1\n", to_upper(name_of(target.type)));
  if (target.color_space == ColorSpace::gamma) macros += "UNITY_COLORSPACE_GAMMA 1\n";
  if (target.usage == unity::Usage::image_effect) macros += "SF_IMAGE_EFFECT 1\n";
  if (target.usage == unity::Usage::ui) macros += "SF_UI 1\n";
  if (state.cull != unity::Cull::back) macros += "SF_TWO_SIDED 1\n";
  if (state.cull == unity::Cull::front) macros += "SF_BACK_ONLY 1\n";
  if (light_mode == "forwardbase") macros += "UNITY_PASS_FORWARDBASE 1\n";
  if (light_mode == "forwardadd") macros += "UNITY_PASS_FORWARDADD 1\nPOINT 1\n";
  return macros;
}

/// Whether an image effect's vertex function takes the quad that Graphics.Blit draws, with matrices to match.
bool takes_blit_quad(hlsl::Unit& unit) {
  const hlsl::Pragma* pragma = find_pragma(unit, "vertex");
  if (!pragma || pragma->words.empty()) return false;
  std::vector<Slot> slots;
  for (const ir::Function* function : unit.signatures(pragma->words[0])) {
    for (const ir::Variable* each : function->parameters) add_slots(slots, "", "", each->semantic, each->type);
  }
  return std::any_of(slots.begin(), slots.end(), [](const Slot& slot) { return slot.semantic == "POSITION0"; });
}

}  // namespace

Program::Program(ir::Module& module, const lower::Target& target, const unity::Sources& sources, const Options& options)
    : preprocessor_(module, sources, library_folders(target, options.source.is_cg), options.keywords),
      unit_(module, preprocessor_, target.shader.properties),
      state_(resolve_state(options.state, target)) {
  preprocessor_.define(platform_macros(target, state_, options.light_mode));
  unit_.add(preprocessor_.run(options.source.chunks));
  const bool is_image_effect = target.usage == unity::Usage::image_effect;
  if (is_image_effect && takes_blit_quad(unit_)) preprocessor_.show_library_folder("engine/blit");
  const hlsl::Pragma* surface = find_pragma(unit_, "surface");
  if (surface) preprocessor_.show_library_folder("builtin");
  unit_.use_library_models();
  if (surface) {
    wrapper_ = wrap_surface(unit_, *surface);
    apply_surface_state(*surface, state_);
  } else if (!unit_.declares("sf_fragment")) {
    const bool is_additive = options.light_mode == "forwardadd";
    wrapper_ = wrap_vertex_and_fragment(
        unit_, {target.type != ShaderType::sky && !options.runs_vertex_per_pixel, !is_image_effect && !is_additive});
  }
  add_code(std::move(wrapper_.code));
  const auto mark_as_inlined = [&](std::string_view name) {
    if (ir::Function* function = unit_.find_function(name)) function->is_inlined = true;
  };
  mark_as_inlined("sf_vertex");
  if (options.needs_fragment) mark_as_inlined("sf_fragment");
}

void Program::add_code(std::string code) {
  added_.push_back({.text = std::move(code), .is_generated = true});
  unit_.add(preprocessor_.run_generated(added_.back()));
}

ir::Function* Program::add_function(std::string_view name, const std::string& body) {
  const std::string_view own_name = unit_.module.keep(fmt::format("sf_stage__{}", name));
  add_code(fmt::format("void {}() {{\n{}}}\n", own_name, body));
  return unit_.find_function(own_name);
}

}  // namespace shaderferry::stages

#include "shaderlab/light_modes.h"

#include <algorithm>

#include "base/text.h"

namespace shaderferry::shaderlab {
namespace {

// Each pipeline's LightModes, in its drawing order.
constexpr std::string_view built_in_modes = "srpdefaultunlit always forwardbase forwardadd";
constexpr std::string_view vertex_lit_modes = "srpdefaultunlit always vertex";
constexpr std::string_view universal_modes = "srpdefaultunlit universalforward universalforwardonly lightweightforward";
constexpr std::string_view high_definition_modes = "transparentbackface forwardonly forward srpdefaultunlit";

constexpr std::string_view auxiliary_modes =
    "shadowcaster shadowcollector meta never deferred prepassbase prepassfinal vertexlm vertexlmrgbm motionvectors "
    "xrmotionvectors depthonly depthnormals depthnormalsonly depthforwardonly gbuffer universalgbuffer "
    "normalsrendering "
    "picking scenepickingpass sceneselectionpass fullscreendebug distortionvectors transparentdepthprepass "
    "transparentdepthpostpass raytracingprepass indirectdxr forwarddxr gbufferdxr visibilitydxr subsurfacedxr "
    "pathtracingdxr debugdxr";

bool is_listed(std::string_view list, std::string_view mode) {
  const std::vector<std::string_view> modes = split(list, ' ');
  return std::find(modes.begin(), modes.end(), mode) != modes.end();
}

std::string_view mode_of(const PassBlock& pass) {
  return pass.light_mode.empty() ? std::string_view("srpdefaultunlit") : pass.light_mode;
}

std::vector<const PassBlock*> passes_among(const SubShader& subshader, std::string_view modes) {
  std::vector<const PassBlock*> passes;
  for (const PassBlock& pass : subshader.passes) {
    if (pass.kind != PassKind::grab && is_listed(modes, mode_of(pass))) passes.push_back(&pass);
  }
  return passes;
}

bool has_pass_among(const SubShader& subshader, std::string_view modes) {
  return !passes_among(subshader, modes).empty();
}

std::string_view modes_of(Pipeline pipeline) {
  if (pipeline == Pipeline::built_in) return built_in_modes;
  return pipeline == Pipeline::universal ? universal_modes : high_definition_modes;
}

}  // namespace

Pipeline pipeline_of(const SubShader& subshader) {
  const std::string tag = subshader.tag("renderpipeline");
  if (tag.starts_with("universal") || tag.starts_with("lightweight")) return Pipeline::universal;
  if (tag.starts_with("hd") || tag.starts_with("highdefinition")) return Pipeline::high_definition;
  if (has_pass_among(subshader, "forwardbase")) return Pipeline::built_in;
  if (has_pass_among(subshader, "universalforward universalforwardonly lightweightforward universal2d")) {
    return Pipeline::universal;
  }
  return has_pass_among(subshader, "forward forwardonly") ? Pipeline::high_definition : Pipeline::built_in;
}

std::vector<const PassBlock*> forward_passes(const SubShader& subshader) {
  const Pipeline pipeline = pipeline_of(subshader);
  const bool is_vertex_lit = pipeline == Pipeline::built_in && has_pass_among(subshader, "vertex") &&
                             !has_pass_among(subshader, "forwardbase");
  for (const std::string_view modes :
       {is_vertex_lit ? vertex_lit_modes : modes_of(pipeline), std::string_view("universal2d"), built_in_modes}) {
    if (std::vector<const PassBlock*> passes = passes_among(subshader, modes); !passes.empty()) return passes;
  }
  return {};
}

std::vector<const PassBlock*> one_pass_per_light_mode(const std::vector<const PassBlock*>& passes, Pipeline pipeline) {
  std::vector<const PassBlock*> drawn;
  for (const std::string_view mode : split(modes_of(pipeline), ' ')) {
    const auto first = std::find_if(passes.begin(), passes.end(), [&](auto* pass) { return mode_of(*pass) == mode; });
    if (first != passes.end()) drawn.push_back(*first);
  }
  return drawn.empty() ? passes : drawn;
}

std::vector<const PassBlock*> custom_passes(const SubShader& subshader) {
  std::vector<const PassBlock*> passes;
  for (const PassBlock& pass : subshader.passes) {
    const auto lists = {built_in_modes, vertex_lit_modes, universal_modes, high_definition_modes};
    const bool is_known = is_auxiliary_pass(mode_of(pass)) || std::any_of(lists.begin(), lists.end(), [&](auto list) {
                            return is_listed(list, mode_of(pass));
                          });
    if (!is_known) passes.push_back(&pass);
  }
  return passes;
}

bool is_auxiliary_pass(std::string_view name) { return name == "universal2d" || is_listed(auxiliary_modes, name); }

}  // namespace shaderferry::shaderlab

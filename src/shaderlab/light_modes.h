// Which passes of a SubShader a render pipeline draws, by their LightMode tags.
#pragma once

#include <vector>

#include "shaderlab/document.h"

namespace shaderferry::shaderlab {

enum class Pipeline { built_in, universal, high_definition };

/// By the RenderPipeline tag, else by the passes' own tags.
Pipeline pipeline_of(const SubShader& subshader);

/// The passes that make the picture in a forward renderer, ForwardAdd ones too, as they stand in the file.
std::vector<const PassBlock*> forward_passes(const SubShader& subshader);

/// A scriptable pipeline draws a mesh with the first pass of each LightMode, in its own order.
std::vector<const PassBlock*> one_pass_per_light_mode(const std::vector<const PassBlock*>& passes, Pipeline pipeline);

/// The passes whose LightMode Unity does not know, which only a project's own renderer code draws.
std::vector<const PassBlock*> custom_passes(const SubShader& subshader);

/// Whether the name of a LightMode or a pass, in lower case, is that of a pass that adds nothing to the picture.
bool is_auxiliary_pass(std::string_view name);

}  // namespace shaderferry::shaderlab

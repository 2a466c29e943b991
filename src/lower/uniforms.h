// Unity converts a property on its way into the shader, and fills uniforms such as NAME_TexelSize itself. In Godot the
// material keeps Unity's stored numbers, and the shader does that work.
#pragma once

#include "gdshader/shader.h"
#include "lower/textures.h"

namespace shaderferry::lower {

/// Makes each uniform that needs it a value computed from one of the type that Godot's inspector needs.
void convert_uniforms(ir::Module& module, ir::Library& library, const Target& target);

/// The uniforms that the finished code reads, in the order of Unity's inspector.
std::vector<gdshader::Uniform> describe_uniforms(ir::Module& module, std::span<ir::Variable* const> variables,
                                                 const Target& target, const TextureHints& texture_hints);

}  // namespace shaderferry::lower

// Unity pairs any texture with any sampler state, and its import settings say how it is read. Godot has one state for
// each uniform, and an image's origin at the top:
//
//   _Tex.Sample(sampler_point_repeat, uv)   ->   read_color(texture(_Tex, flip_v(uv)))   with   filter_nearest
//
// A read that needs another state than its uniform's gets it in code. A function is copied for each different way in
// which its texture arguments are read.
#pragma once

#include <map>
#include <set>

#include "lower/target.h"

namespace shaderferry::lower {

/// The hints of each sampler uniform that is read.
using TextureHints = std::map<const ir::Variable*, std::vector<std::string>>;

/// What reading a texture of this name gives in Godot, if not the uniform itself: the screen, or a sprite's TEXTURE.
ir::Expr* engine_texture(std::string_view name, const Target& target, ir::Library& library);

/// Whether a uniform of this name is one of the textures that Godot fills from the screen.
bool is_screen_texture(std::string_view name);

/// `tiled` names the textures that have a NAME_ST.
TextureHints lower_textures(ir::Module& module, ir::Library& library, const Target& target,
                            const std::set<std::string_view>& tiled);

}  // namespace shaderferry::lower

// Godot 4 moved three things to the sampler's declaration: filter, repeat, and being the screen. It also turned the
// screen, the depth buffer and viewports over, and reversed depth. The author's coordinates stay Godot 3's:
//
//   texture(DEPTH_TEXTURE, uv).r   becomes   1.0 - texture(DEPTH_TEXTURE, flip_y(uv)).r
//
// Godot 4 refuses a function whose callers pass samplers that differ in those ways, so it is copied for each kind.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "godot3/shader/upgrade.h"

namespace shaderferry::godot3 {
namespace {

constexpr size_t max_copies = 64;

/// Only those that differ from Godot 4's default for the shader type.
std::string sampler_hints(const TextureFlags& flags, std::string_view shader_type) {
  const bool is_2d = shader_type == "canvas_item";
  const std::string filter =
      fmt::format("filter_{}{}{}", flags.is_filtered ? "linear" : "nearest", flags.has_mipmaps ? "_mipmap" : "",
                  flags.has_mipmaps && flags.is_anisotropic ? "_anisotropic" : "");
  const bool repeats = flags.repeats && !flags.is_mirrored;
  std::string hints;
  if (filter != (is_2d ? "filter_linear" : "filter_linear_mipmap")) hints = filter;
  if (repeats == is_2d) hints += fmt::format("{}repeat_{}", hints.empty() ? "" : ", ", repeats ? "enable" : "disable");
  return hints;
}

bool is_zero(const Expression& value) {
  return value.kind == Expression::Kind::literal && std::strtod(std::string(value.text).c_str(), nullptr) == 0;
}

class SamplerPass {
 public:
  explicit SamplerPass(Upgrade& upgrade) : upgrade_(upgrade), syntax_(upgrade.syntax) {}

  void run() {
    declare_builtin("SCREEN_TEXTURE", {.hints = "hint_screen_texture, filter_linear_mipmap, repeat_disable",
                                       .is_upside_down = true,
                                       .is_screen = true});
    declare_builtin(
        "DEPTH_TEXTURE",
        {.hints = "hint_depth_texture, filter_nearest, repeat_disable", .is_upside_down = true, .is_depth = true});
    for (const Symbol& symbol : syntax_.symbols) {
      if (symbol.kind == Symbol::Kind::uniform && symbol.is_sampler) hint_uniform(symbol);
    }
    // Callers stand below their callees, so going up meets every call of a function before the function.
    for (auto function = syntax_.functions.rbegin(); function != syntax_.functions.rend(); ++function) {
      writes_screen_uv_ = function->writes("SCREEN_UV");
      if (copies_[&*function].empty()) copy_for(*function, {});
      for (FunctionUpgrade* copy : copies_[&*function]) {
        for (const Expression* call : function->calls) upgrade_call(*copy, *call);
      }
    }
  }

 private:
  void declare_builtin(std::string_view name, const Sampler& sampler) {
    builtins_[name] = sampler;
    if (syntax_.uses(name))
      upgrade_.declarations.push_back(fmt::format("uniform sampler2D {} : {};", name, sampler.hints));
  }

  void hint_uniform(const Symbol& uniform) {
    Sampler& sampler = uniforms_[&uniform];
    // A shader that was partly upgraded before has hints of these kinds already.
    for (const int hint : uniform.hints) {
      const std::string_view text = syntax_.tokens[hint].text;
      sampler.is_screen |= text == "hint_screen_texture";
      sampler.is_depth |= text == "hint_depth_texture";
      if (text.starts_with("filter_") || text.starts_with("repeat_") || text.ends_with("_texture"))
        sampler.hints += text;
    }
    sampler.is_upside_down = sampler.is_screen || sampler.is_depth;
    const auto known = upgrade_.surroundings.textures.find(uniform.name);
    if (!sampler.hints.empty() || known == upgrade_.surroundings.textures.end()) return;
    const bool is_flat = syntax_.tokens[uniform.token - 1].text.ends_with("2D");
    sampler.hints = sampler_hints(known->second, syntax_.shader_type);
    sampler.is_upside_down = is_flat && known->second.is_upside_down;
    sampler.is_mirrored = is_flat && known->second.is_mirrored;
    if (sampler.hints.empty()) return;
    upgrade_.edits.wrap({uniform.hints_end, uniform.hints_end}, "",
                        (uniform.hints.empty() ? " : " : ", ") + sampler.hints);
  }

  Sampler sampler_of(const FunctionUpgrade& caller, const Expression& argument) const {
    if (argument.kind != Expression::Kind::name) return {};
    if (!argument.symbol) {
      const auto builtin = builtins_.find(argument.text);
      return builtin == builtins_.end() ? Sampler{std::string(argument.text)} : builtin->second;
    }
    const auto& known = argument.symbol->kind == Symbol::Kind::uniform ? uniforms_ : caller.samplers;
    const auto found = known.find(argument.symbol);
    return found == known.end() ? Sampler{} : found->second;
  }

  FunctionUpgrade& copy_for(const Function& function, std::map<const Symbol*, Sampler> samplers) {
    std::vector<FunctionUpgrade*>& copies = copies_[&function];
    for (FunctionUpgrade* copy : copies) {
      if (copy->samplers == samplers) return *copy;
    }
    if (copies.size() == max_copies) {
      throw Error(
          "godot3-unsupported",
          fmt::format("{}() is called with more than {} combinations of samplers.", function.symbol->name, max_copies),
          syntax_.origin(function.symbol->token));
    }
    std::string name = upgrade_.name_of(*function.symbol);
    if (!copies.empty()) name = upgrade_.fresh_name(fmt::format("{}_{}", function.symbol->name, copies.size() + 1));
    copies.push_back(
        &upgrade_.functions.emplace_back(FunctionUpgrade{&function, name, Edits(syntax_), std::move(samplers)}));
    return *copies.back();
  }

  void upgrade_call(FunctionUpgrade& caller, const Expression& call) {
    if (!call.symbol) {
      if (call.text.starts_with("tex") && call.text != "textureSize" && call.operands.size() >= 2)
        upgrade_read(caller, call);
      return;
    }
    const Function* callee = call.symbol->function;
    if (!callee) return;
    if (callee == caller.function) {
      throw Error("godot-syntax", fmt::format("{}() calls itself, which Godot does not allow.", call.text),
                  syntax_.origin(call.token));
    }
    std::map<const Symbol*, Sampler> samplers;
    for (size_t i = 0; i < std::min(call.operands.size(), callee->parameters.size()); ++i) {
      if (callee->parameters[i]->is_sampler) samplers[callee->parameters[i]] = sampler_of(caller, *call.operands[i]);
    }
    caller.edits.replace(call.token, copy_for(*callee, std::move(samplers)).name);
  }

  void upgrade_read(FunctionUpgrade& caller, const Expression& call) {
    const Expression& texture = *call.operands[0];
    const Expression& position = *call.operands[1];
    const Sampler sampler = sampler_of(caller, texture);
    if ((sampler.is_upside_down || sampler.is_mirrored) && call.text.starts_with("textureProj")) {
      throw Error("godot3-unsupported",
                  fmt::format("{}() on {} cannot be upgraded. Divide the position yourself and call texture().",
                              call.text, texture.text),
                  syntax_.origin(call.token));
    }
    if (call.text == "texelFetch") {
      if (sampler.is_upside_down) flip_row(caller, call);
    } else {
      if (sampler.is_mirrored) caller.edits.wrap(position.range, upgrade_.with_helpers("$mirror("), ")");
      if (sampler.is_upside_down) flip_position(caller, position);
    }
    if (sampler.is_depth) reverse_depth(caller, call);
    if (sampler.is_screen && call.text == "textureLod" && !is_zero(*call.operands.back())) {
      upgrade_.warn(
          "godot3-screen-blur",
          "Godot 4 blurs the screen texture's mipmaps differently, so tune the level that textureLod() reads.",
          call.token);
    }
    const bool is_unknown = texture.symbol && texture.symbol->kind == Symbol::Kind::uniform &&
                            !upgrade_.surroundings.textures.contains(texture.text) && !sampler.is_upside_down;
    if (is_unknown && position.is_builtin("SCREEN_UV")) {
      upgrade_.note(
          "godot3-viewport-texture",
          fmt::format("If a script gives {} a viewport's texture, read it with Godot 4's own SCREEN_UV.", texture.text),
          call.token);
    }
  }

  void flip_position(FunctionUpgrade& caller, const Expression& position) {
    const bool is_swizzled = position.kind == Expression::Kind::member && position.text == "xy";
    const Expression& vector = is_swizzled ? *position.operands[0] : position;
    if (vector.is_builtin("SCREEN_UV") && !writes_screen_uv_) {
      caller.settled.insert(&vector);  // both turned over, so nothing changes
    } else {
      caller.edits.wrap(position.range, upgrade_.with_helpers("$flip_y("), ")");
    }
  }

  void flip_row(FunctionUpgrade& caller, const Expression& call) {
    const Expression& texture = *call.operands[0];
    const std::string name = texture.symbol ? upgrade_.name_of(*texture.symbol) : std::string(texture.text);
    caller.edits.wrap(call.operands[1]->range, upgrade_.with_helpers("$flip_row(ivec3("),
                      fmt::format(", textureSize({}, {}).y))", name, caller.edits.text(call.operands.back()->range)));
  }

  static void reverse_depth(FunctionUpgrade& caller, const Expression& call) {
    if (components_of(call) == 0b0001) {
      prefix_operation(caller.edits, *call.parent, "1.0 - ");
    } else {
      caller.edits.wrap(call.range, "vec4(1.0 - ", ".r, 0.0, 0.0, 1.0)");
    }
  }

  Upgrade& upgrade_;
  const Syntax& syntax_;
  std::map<std::string_view, Sampler> builtins_;
  std::map<const Symbol*, Sampler> uniforms_;
  std::map<const Function*, std::vector<FunctionUpgrade*>> copies_;
  bool writes_screen_uv_ = false;  // the function at hand
};

}  // namespace

void upgrade_samplers(Upgrade& upgrade) { SamplerPass(upgrade).run(); }

}  // namespace shaderferry::godot3

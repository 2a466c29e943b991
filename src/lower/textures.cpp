#include "lower/textures.h"

#include <algorithm>

#include "base/text.h"
#include "ir/cloner.h"
#include "ir/variable_map.h"
#include "ir/walk.h"

namespace shaderferry::lower {

using namespace ir;
using unity::Filter;
using unity::SamplerState;
using unity::Wrap;

namespace {

enum class Content { data, color, screen, depth, normal, packed_normal };

/// All that decides the code for reading a texture.
struct Reading {
  Content content = Content::data;
  SamplerState own;       // what Unity's import settings ask for
  SamplerState hardware;  // what the uniform's hints give
  bool has_mipmaps = false;

  const Variable* identity = nullptr;  // where no other texture can share the code

  auto operator<=>(const Reading&) const = default;
};

/// What an opaque value is at compile time: a texture, a sampler state, or for a function's parameter both.
struct Opaque {
  const Variable* texture = nullptr;
  SamplerState state;

  auto operator<=>(const Opaque&) const = default;
};

using Arguments = std::map<const Variable*, Opaque>;

/// Unity reads the state of a sampler that belongs to no texture from its name.
SamplerState state_from_name(std::string_view sampler) {
  const std::string name = to_lower(sampler);
  const auto has = [&](const std::string& word) { return name.find(word) != std::string::npos; };
  const auto wrap = [&](const std::string& axis) -> std::optional<Wrap> {
    if (has("mirroronce" + axis)) return Wrap::mirror_once;
    if (has("mirror" + axis)) return Wrap::mirror;
    if (has("clamp" + axis)) return Wrap::clamp;
    return has("repeat" + axis) ? std::optional(Wrap::repeat) : std::nullopt;
  };
  const Wrap both = wrap("").value_or(Wrap::repeat);
  return {has("point") ? Filter::point : Filter::bilinear, wrap("u").value_or(both), wrap("v").value_or(both)};
}

class TextureLowering {
 public:
  TextureLowering(Module& module, Library& library, const Target& target, const std::set<std::string_view>& tiled)
      : build_(module), library_(library), target_(target), tiled_(tiled) {}

  TextureHints run() {
    bool has_any = false;
    const auto functions = walk_reachable(stage_functions(build_.module), [&](Expr*& expr, const Function&) {
      has_any |= expr->type.is_opaque();
      bind_to_engine(expr);
    });
    if (!has_any) return {};
    for (const Function* function : functions) find_normal_maps(*function);
    for (Function* stage : stage_functions(build_.module)) survey(*stage, {});
    for (Function* stage : stage_functions(build_.module)) lower(*stage, {});
    TextureHints hints;
    for (const auto& [texture, states] : states_) hints[texture] = hints_for(texture);
    return hints;
  }

 private:
  void bind_to_engine(Expr*& expr) {
    if (!expr->reads(Storage::uniform) || expr->type.base != Base::texture) return;

    Expr* bound = engine_texture(expr->variable->name, target_, library_);
    if (bound && bound->type == expr->type) expr = bound;
  }

  /// A property with no texture yet is taken for a normal map if what is read from it goes straight into UnpackNormal.
  void find_normal_maps(const Function& function) {
    VariableMap<const Expr*> temporaries;
    walk_statements(function.body, [&](Stmt* stmt) {
      if (!stmt->expr) return;
      walk(stmt->expr, [&](const Expr* expr) {
        const bool is_packed_pair = expr->op == Op::swizzle && expr->type.width == 2 && expr->lanes == Lanes{3, 1};
        reads_packed_normals_ |= is_packed_pair && !function.is_library;
        if (!expr->is(Intrinsic::unpack_normal)) return;
        const Expr* texel = expr->args[0];
        while (texel->op == Op::variable && temporaries[texel->variable]) texel = temporaries[texel->variable];
        if (texel->op == Op::intrinsic && reads_texture(texel->intrinsic) && texel->args[0]->op == Op::variable)
          unpacked_.insert(texel->args[0]->variable->name);
      });
      if (stmt->kind == StmtKind::declare && stmt->variable->is_temporary) temporaries[stmt->variable] = stmt->expr;
    });
  }

  Reading import_settings(std::string_view name) const {
    constexpr SamplerState clamped{Filter::bilinear, Wrap::clamp, Wrap::clamp};
    if (name == "screen_texture") return {Content::screen, clamped};
    if (name == "TEXTURE") return {Content::color, clamped};
    constexpr SamplerState exact{Filter::point, Wrap::clamp, Wrap::clamp};
    if (name == "depth_texture") return {Content::depth, exact};

    const unity::Property* property = target_.property(name);
    const auto found = target_.variant.textures.find(property ? property->name : std::string(name));
    unity::TextureSettings settings;
    if (found != target_.variant.textures.end()) {
      settings = found->second;
    } else if (property) {
      settings.is_normal_map = property->is_normal_map || unpacked_.contains(name) ||
                               property->default_texture == unity::DefaultTexture::bump;
      settings.is_srgb = property->default_texture != unity::DefaultTexture::linear_grey;
    }
    if (settings.sampler.filter == Filter::trilinear) settings.sampler.filter = Filter::bilinear;
    Content content = settings.is_srgb ? Content::color : Content::data;
    // Unity's importer moves X into alpha, which only code that reads `.ag` or `.wy` relies on.
    if (settings.is_normal_map)
      content =
          reads_packed_normals_ && found != target_.variant.textures.end() ? Content::packed_normal : Content::normal;
    return {.content = content, .own = settings.sampler, .has_mipmaps = settings.has_mipmaps};
  }

  Reading reading(const Variable* texture) {
    Reading result = import_settings(texture->name);
    const std::set<SamplerState>& states = states_[texture];
    result.hardware = result.own;
    if (texture->storage == Storage::uniform && !states.empty()) {
      const auto repeats = [](SamplerState each) { return each.wrap_u == Wrap::repeat || each.wrap_v == Wrap::repeat; };
      const Wrap wrap = std::any_of(states.begin(), states.end(), repeats) ? Wrap::repeat : Wrap::clamp;
      result.hardware = {states.rbegin()->filter, wrap, wrap};
    }
    const bool is_special = texture->storage == Storage::builtin || (reads_tiling_ && tiled_.contains(texture->name));
    result.identity = is_special ? texture : nullptr;
    return result;
  }

  std::vector<std::string> hints_for(const Variable* texture) {
    const Reading how = reading(texture);
    std::vector<std::string> hints;
    const bool is_decoded = target_.color_space == ColorSpace::linear && target_.type != ShaderType::canvas_item;
    if (how.content == Content::color && is_decoded) hints.emplace_back("source_color");
    const bool is_engines = is_screen_texture(texture->name);
    if (is_engines) hints.push_back("hint_" + std::string(texture->name));
    if (const unity::Property* property = target_.property(texture->name);
        property && property->scope != unity::PropertyScope::global) {
      using enum unity::DefaultTexture;
      if (property->default_texture == white) hints.emplace_back("hint_default_white");
      if (property->default_texture == black) hints.emplace_back("hint_default_transparent");
      if (property->default_texture == bump) hints.emplace_back("hint_normal");
    }
    // A spatial sampler is linear and repeats by default; in 2D the node decides.
    const bool is_explicit = target_.type != ShaderType::spatial || is_engines;
    const bool is_point = how.hardware.filter == Filter::point;
    if (is_point || is_explicit)
      hints.push_back(std::string(is_point ? "filter_nearest" : "filter_linear") + (how.has_mipmaps ? "_mipmap" : ""));
    const bool repeats = how.hardware.wrap_u == Wrap::repeat;
    if (!repeats || is_explicit) hints.emplace_back(repeats ? "repeat_enable" : "repeat_disable");
    return hints;
  }

  Opaque resolve(const Expr* expr, const Arguments& arguments) const {
    if (expr->is(Intrinsic::sampler_of)) return {nullptr, resolve(expr->args[0], arguments).state};
    const Variable* variable = expr->op == Op::variable && !expr->type.is_array() ? expr->variable : nullptr;
    if (const auto found = arguments.find(variable); found != arguments.end()) return found->second;
    if (!variable || (variable->storage != Storage::uniform && variable->storage != Storage::builtin)) {
      throw Error("dynamic-texture", diagnostic_summary("dynamic-texture"), build_.module.origin(location_));
    }
    if (expr->type.base == Base::texture) return {variable, import_settings(variable->name).own};
    const std::string_view owner = variable->name.substr(variable->name.starts_with("sampler") ? 7 : 0);
    if (const Expr* bound = engine_texture(owner, target_, library_))
      return {nullptr, import_settings(bound->variable->name).own};
    const bool is_screens = owner.starts_with("_Camera");
    return {nullptr, target_.property(owner) ? import_settings(owner).own
                                             : state_from_name(is_screens ? "clamp" : variable->name)};
  }

  Arguments bind(const Expr* call, const Arguments& arguments) const {
    Arguments inner;
    for (size_t i = 0; i < call->args.size(); ++i) {
      if (call->args[i]->type.is_opaque()) inner[call->function->parameters[i]] = resolve(call->args[i], arguments);
    }
    return inner;
  }

  template <typename Visit>
  void walk_located(const Function& function, Visit visit) {
    walk_statements(function.body, [&](Stmt* stmt) {
      if (stmt->location.line != 0) location_ = stmt->location;
      if (stmt->expr) walk(stmt->expr, visit);
    });
  }

  /// Finds the states with which each texture is read.
  void survey(const Function& function, const Arguments& arguments) {
    if (!surveyed_.emplace(&function, arguments).second) return;
    walk_located(function, [&](const Expr* expr) {
      if (expr->op == Op::call) survey(*expr->function, bind(expr, arguments));
      if (expr->op != Op::intrinsic || expr->args.empty() || expr->args[0]->type.base != Base::texture ||
          expr->is(Intrinsic::sampler_of))
        return;
      reads_tiling_ |= expr->is(Intrinsic::tiling_of);
      std::set<SamplerState>& states = states_[resolve(expr->args[0], arguments).texture];
      if (expr->intrinsic >= Intrinsic::sample && expr->intrinsic <= Intrinsic::sample_gradient)
        states.insert(resolve(expr->args[1], arguments).state);
    });
  }

  Expr* size_of(const Expr* texture) { return library_.call("sf_size_of", {build_.clone(texture)}); }

  Expr* coordinates(const Expr* read, const Reading& how, SamplerState wanted) {
    Expr* uv = read->args[2];
    const Expr* texture = read->args[0];
    if (texture->type.shape == TextureShape::cube) return uv;
    const auto emulated = [&](Wrap wrap) {
      return build_.integer(wrap == how.hardware.wrap_u ? -1 : static_cast<int>(wrap));
    };
    const bool snaps = wanted.filter == Filter::point && how.hardware.filter != Filter::point;
    if (snaps || wanted.wrap_u != how.hardware.wrap_u || wanted.wrap_v != how.hardware.wrap_u) {
      uv = library_.call("sf_emulate_sampler", {uv, size_of(texture), emulated(wanted.wrap_u), emulated(wanted.wrap_v),
                                                build_.constant(bool_type, snaps)});
    }
    return library_.call("sf_texture_coordinates", {uv});
  }

  Expr* lower_read(const Expr* read, const Arguments& arguments) {
    Expr* texture = read->args[0];
    const Reading how = reading(resolve(texture, arguments).texture);
    Expr* texel = nullptr;
    if (read->is(Intrinsic::load)) {
      texel = library_.call("sf_fetch", {texture, read->args[1], read->args[2]});
    } else {
      std::vector<Expr*> args = {texture, coordinates(read, how, resolve(read->args[1], arguments).state)};
      args.insert(args.end(), read->args.begin() + 3, read->args.end());
      const bool has_level = read->is(Intrinsic::sample_level);
      texel = build_.intrinsic(has_level                              ? Intrinsic::texture_lod
                               : read->is(Intrinsic::sample_gradient) ? Intrinsic::texture_grad
                                                                      : Intrinsic::texture,
                               args);
    }
    constexpr std::array conversions = {
        "", "sf_color_texel", "sf_screen_texel", "sf_depth_texel", "sf_normal_texel", "sf_packed_normal_texel"};
    return how.content == Content::data ? texel : library_.call(conversions[static_cast<size_t>(how.content)], {texel});
  }

  Expr* lower_call(const Expr* call, const Arguments& arguments) {
    const Arguments bound = bind(call, arguments);
    std::vector<Reading> key;
    std::vector<Expr*> args;
    for (size_t i = 0; i < call->args.size(); ++i) {
      const auto found = bound.find(call->function->parameters[i]);
      if (found != bound.end())
        key.push_back(found->second.texture ? reading(found->second.texture) : Reading{.own = found->second.state});

      if (call->args[i]->type.base != Base::sampler) args.push_back(call->args[i]);
    }
    Function*& copy = copies_[{call->function, key}];
    if (!copy) {
      copy = bound.empty() ? call->function : Cloner(build_.module).clone(call->function);
      Arguments inner;
      for (size_t i = 0; i < copy->parameters.size(); ++i) {
        if (const auto found = bound.find(call->function->parameters[i]); found != bound.end())
          inner[copy->parameters[i]] = found->second;
      }
      std::erase_if(copy->parameters, [](const Variable* parameter) { return parameter->type.base == Base::sampler; });
      lower(*copy, inner);
    }
    return build_.call(copy, args);
  }

  void lower(Function& function, const Arguments& arguments) {
    const auto is_unitys = [](const Expr* expr) {
      return expr->op == Op::intrinsic && expr->intrinsic >= Intrinsic::sample && expr->intrinsic <= Intrinsic::load;
    };
    walk_located(function, [&](Expr*& expr) {
      if (expr->op == Op::call) {
        expr = lower_call(expr, arguments);
      } else if (is_unitys(expr)) {
        expr = lower_read(expr, arguments);
      } else if (expr->is(Intrinsic::tiling_of)) {
        const std::string_view name = resolve(expr->args[0], arguments).texture->name;
        expr = library_.value(tiled_.contains(name) ? build_.module.keep(std::string(name) + "_ST") : "sf_no_tiling");
      }
    });
  }

  Builder build_;
  Library& library_;
  const Target& target_;
  const std::set<std::string_view>& tiled_;
  std::map<const Variable*, std::set<SamplerState>> states_;
  std::set<std::pair<const Function*, Arguments>> surveyed_;
  std::map<std::pair<const Function*, std::vector<Reading>>, Function*> copies_;
  std::set<std::string_view> unpacked_;
  bool reads_packed_normals_ = false;
  bool reads_tiling_ = false;
  Location location_;
};

}  // namespace

bool is_screen_texture(std::string_view name) { return name == "screen_texture" || name == "depth_texture"; }

Expr* engine_texture(std::string_view name, const Target& target, Library& library) {
  const auto& grabs = target.shader.grab_textures;
  const unity::Property* property = target.property(name);
  const bool is_main = name == "_MainTex" || (property && property->is_main_texture && !target.property("_MainTex"));
  if (name == "_BlitTexture" || std::find(grabs.begin(), grabs.end(), name) != grabs.end() ||
      (is_main && target.usage == unity::Usage::image_effect)) {
    return library.value("sf_scene_color");
  }
  return is_main && target.type == ShaderType::canvas_item ? library.value("godot_TEXTURE") : nullptr;
}

TextureHints lower_textures(Module& module, Library& library, const Target& target,
                            const std::set<std::string_view>& tiled) {
  return TextureLowering(module, library, target, tiled).run();
}

}  // namespace shaderferry::lower

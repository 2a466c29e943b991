#include "port/port.h"

#include <algorithm>

#include "base/memo.h"
#include "port/compile_draw.h"
#include "stages/modes.h"

namespace shaderferry {
namespace {

using unity::Usage;

class PortBuilder {
 public:
  PortBuilder(const lower::Target& target, const PortOptions& options, const unity::Sources& sources)
      : target_(target), options_(options), sources_(sources) {}

  Port run() {
    const unity::Shader& shader = target_.shader;
    port_.type = target_.type;
    port_.usage = target_.usage;
    port_.diagnostics = shader.diagnostics;
    port_.are_passes_alternatives =
        shader.passes.size() > 1 && (target_.usage == Usage::image_effect || target_.type != ShaderType::spatial);
    if (port_.are_passes_alternatives) {
      report(port_.diagnostics, standard_warning("separate-passes", shader.passes[1].origin));
    }
    const unity::Pass& caster = shadow_caster();
    for (const unity::Pass& pass : shader.passes) {
      if (stages::resolve_state(pass.state, target_).depth_test == unity::Compare::never) continue;
      for (size_t draw = 0, count = 1; draw < count; ++draw) {
        const DrawContext context{target_,
                                  options_,
                                  sources_,
                                  pass,
                                  draw,
                                  &pass == &caster,
                                  has_transparent_ && !port_.are_passes_alternatives};
        count = add(context, compile_draw(context));
      }
    }
    if (port_.passes.empty()) throw Error("no-visible-pass", diagnostic_summary("no-visible-pass"));
    if (wants_shadow_ && !has_shadow_ && target_.type == ShaderType::spatial && target_.usage == Usage::mesh) {
      add_shadow(caster);
    }
    return std::move(port_);
  }

 private:
  /// The pass that draws the object itself, and not an outline around it.
  const unity::Pass& shadow_caster() const {
    const auto& passes = target_.shader.passes;
    const auto rank = [&](const unity::Pass& pass) {
      const stages::State state = stages::resolve_state(pass.state, target_);
      return std::pair(state.cull != unity::Cull::front,
                       state.depth_write && state.destination == unity::BlendFactor::zero);
    };
    return *std::max_element(passes.begin(), passes.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
  }

  void add_shadow(const unity::Pass& caster) {
    const DrawContext context{.target = target_,
                              .options = options_,
                              .sources = sources_,
                              .pass = caster,
                              .may_cast_shadow = true,
                              .is_shadow_only = true,
                              .needs_fragment = caster_shapes_shadow_};
    const auto compile = [&] { return compile_draw(context); };
    if (caster_shapes_shadow_ || caster_has_vertex_function_ || !target_.shader.casts_shadows ||
        options_.write_resource) {
      add(context, compile());
      return;
    }
    // None of the author's code is in it, so it is the same for every shader that culls alike.
    static const Memo<std::tuple<unity::Cull, Mirror, ColorSpace>, PortedPass> plain_shadows;
    const unity::Cull cull = stages::resolve_state(caster.state, target_).cull;
    port_.passes.push_back(
        plain_shadows.get({cull, options_.mirror, options_.color_space}, [&] { return compile().pass; }));
  }

  /// Returns how many draws the pass has.
  size_t add(const DrawContext& context, CompiledDraw draw) {
    const int queue = target_.variant.queue.value_or(target_.shader.queue);
    if (context.is_shadow_only && !draw.casts_shadow) return 1;
    if (!context.is_shadow_only && target_.type == ShaderType::spatial) {
      const int order = port_.are_passes_alternatives ? 0 : static_cast<int>(port_.passes.size());
      draw.pass.render_priority = std::min(stages::queue_priority(queue, draw.is_transparent) + order, 127);
    }
    has_transparent_ |= draw.is_transparent;
    has_shadow_ |= draw.casts_shadow;
    if (context.may_cast_shadow) {
      caster_shapes_shadow_ = draw.shapes_shadow;
      caster_has_vertex_function_ = draw.has_vertex_function;
    }
    wants_shadow_ |= target_.shader.casts_shadows || draw.asks_for_shadow;
    for (const Parameter& parameter : draw.pass.parameters) {
      if (parameter.name != parameter.unity_name) port_.renames[parameter.unity_name] = parameter.name;
    }
    port_.declared_keywords.merge(draw.declared_keywords);
    port_.runtime_files.merge(draw.runtime_files);
    for (Diagnostic& diagnostic : draw.diagnostics) report(port_.diagnostics, std::move(diagnostic));
    port_.passes.push_back(std::move(draw.pass));
    return draw.draw_count;
  }

  const lower::Target& target_;
  const PortOptions& options_;
  const unity::Sources& sources_;
  Port port_;
  bool has_transparent_ = false;
  bool has_shadow_ = false;
  bool wants_shadow_ = false;
  bool caster_shapes_shadow_ = true;
  bool caster_has_vertex_function_ = true;
};

ShaderType type_for(Usage usage) {
  if (usage == Usage::sky) return ShaderType::sky;
  return usage == Usage::mesh || usage == Usage::decal ? ShaderType::spatial : ShaderType::canvas_item;
}

Port port_passes(const unity::Shader& shader, const unity::Variant& variant, const PortOptions& options,
                 const unity::Sources& sources) {
  const auto port_as = [&](ShaderType type, Usage usage, std::string reason) {
    const lower::Target target{shader, variant, type, usage, options.color_space};
    Port port = PortBuilder(target, options, sources).run();
    port.type_reason = std::move(reason);
    return port;
  };
  const ShaderType type = options.type.value_or(type_for(shader.usage));
  const std::array forced_usages = {Usage::mesh, Usage::sprite, Usage::sky};
  const Usage usage = type == type_for(shader.usage) ? shader.usage : forced_usages[static_cast<size_t>(type)];
  try {
    return port_as(type, usage,
                   options.type                  ? "it was asked for"
                   : shader.usage_reason.empty() ? "it draws on a mesh"
                                                 : shader.usage_reason);
  } catch (const NeedsSpatial&) {
    if (options.type) throw Error("needs-3d", diagnostic_summary("needs-3d"));
    return port_as(ShaderType::spatial, usage == Usage::image_effect ? usage : Usage::mesh,
                   "it reads the depth, camera or lights of a 3D scene");
  }
}

/// One pass alone and opaque, so that nothing blends with the value that it shows.
unity::Shader isolated(unity::Shader shader, const unity::Pass& pass) {
  shader.passes = {{.light_mode = pass.light_mode, .state = {.cull = pass.state.cull}, .program = pass.program}};
  shader.casts_shadows = false;
  return shader;
}

}  // namespace

Port port_shader(const unity::Shader& shader, const unity::Variant& variant, const PortOptions& options,
                 const unity::Sources& sources) {
  if (options.shown_variable.empty()) return port_passes(shader, variant, options, sources);
  for (const unity::Pass& pass : std::span(shader.passes).first(shader.passes.size() - 1)) {
    try {
      return port_passes(isolated(shader, pass), variant, options, sources);
    } catch (const Error& error) {
      if (error.diagnostic.id != "nothing-to-show") throw;
    }
  }
  return port_passes(isolated(shader, shader.passes.back()), variant, options, sources);
}

}  // namespace shaderferry

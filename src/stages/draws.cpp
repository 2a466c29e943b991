#include "stages/draws.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace shaderferry::stages {

using unity::BlendFactor;
using unity::BlendOp;
using unity::Compare;
using unity::StencilOp;

namespace {

void warn_of_state(Diagnostics& diagnostics, const Origin& origin, const std::string& id,
                   Severity severity = Severity::warning) {
  report(diagnostics, {severity, id, diagnostic_summary(id), origin});
}

template <typename T>
T looked_up(const unity::Setting<T>& setting, const lower::Target& target, T highest) {
  if (setting.property.empty()) return setting.value;
  const auto& properties = target.shader.properties;
  const auto property =
      std::find_if(properties.begin(), properties.end(), [&](auto& each) { return each.name == setting.property; });
  const auto stored = target.variant.numbers.find(setting.property);
  if (stored == target.variant.numbers.end() && property == properties.end()) return setting.value;
  const float number = stored != target.variant.numbers.end() ? stored->second : property->value[0];
  if constexpr (std::is_floating_point_v<T>) {
    return number;
  } else {
    return static_cast<T>(
        static_cast<int>(std::fmin(std::fmax(number, 0.0F), static_cast<float>(static_cast<int>(highest)))));
  }
}

/// A factor as `constant + times_destination * D`, in HLSL. Godot's colour buffer has no alpha to speak of: it is 1.
struct Factor {
  std::string constant;
  int times_destination = 0;
  bool is_scalar = true;
};

Factor factor_of(BlendFactor factor) {
  switch (factor) {
    case BlendFactor::one:
    case BlendFactor::dst_alpha: return {"1.0"};
    case BlendFactor::dst_color: return {"0.0", 1, false};
    case BlendFactor::one_minus_dst_color: return {"1.0", -1, false};
    case BlendFactor::src_color: return {"sf_color.rgb", 0, false};
    case BlendFactor::one_minus_src_color: return {"(1.0 - sf_color.rgb)", 0, false};
    case BlendFactor::src_alpha: return {"sf_color.a"};
    case BlendFactor::one_minus_src_alpha: return {"(1.0 - sf_color.a)"};
    default: return {"0.0"};
  }
}

std::string with_destination(const Factor& factor) {
  return fmt::format("({} + {} * sf_behind)", factor.constant, factor.times_destination);
}

/// For what no blend mode can do: the equation in the shader, over the opaque scene.
Draw from_screen(const State& state) {
  const std::string source = "sf_color.rgb * " + with_destination(factor_of(state.source));
  const std::string destination = "sf_behind * " + with_destination(factor_of(state.destination));
  switch (state.blend_op) {
    case BlendOp::min: return {"", "min(sf_color.rgb, sf_behind)"};
    case BlendOp::max: return {"", "max(sf_color.rgb, sf_behind)"};
    case BlendOp::subtract: return {"", fmt::format("max({} - {}, 0.0)", source, destination)};
    case BlendOp::reverse_subtract: return {"", fmt::format("max({} - {}, 0.0)", destination, source)};
    default: return {"", source + " + " + destination};
  }
}

int squeezed(int distance) {
  constexpr int exact = 16, widest = 36;
  const int size = std::abs(distance);
  const int steps =
      size <= exact ? size : std::min(widest, exact + static_cast<int>(std::ceil(2 * std::log2(size - exact + 1))));
  return distance < 0 ? -steps : steps;
}

}  // namespace

State resolve_state(const unity::RenderState& state, const lower::Target& target) {
  const unity::Stencil& stencil = state.stencil;
  return {looked_up(state.cull, target, unity::Cull::back),
          looked_up(state.depth_write, target, true),
          looked_up(state.depth_test, target, Compare::always),
          looked_up(state.source, target, BlendFactor::one_minus_src_alpha),
          looked_up(state.destination, target, BlendFactor::one_minus_src_alpha),
          looked_up(state.blend_op, target, BlendOp::max),
          looked_up(state.color_mask, target, 15),
          looked_up(state.offset_factor, target, 0.0F),
          looked_up(state.offset_units, target, 0.0F),
          looked_up(state.alpha_to_mask, target, true),
          looked_up(stencil.reference, target, 255),
          looked_up(stencil.read_mask, target, 255),
          looked_up(stencil.write_mask, target, 255),
          looked_up(stencil.compare, target, Compare::always),
          looked_up(stencil.pass, target, StencilOp::decrement_wrap),
          looked_up(stencil.fail, target, StencilOp::decrement_wrap),
          looked_up(stencil.depth_fail, target, StencilOp::decrement_wrap)};
}

std::vector<Draw> plan_draws(const State& state, ShaderType type, const Origin& origin, Diagnostics& diagnostics) {
  const int channels = state.color_mask >> 1;
  if (channels == 0) return {{"", "0.0", "0.0"}};
  if (type == ShaderType::sky) return {{"", "sf_color.rgb"}};
  for (const BlendFactor factor : {state.source, state.destination}) {
    if (factor == BlendFactor::dst_alpha || factor == BlendFactor::one_minus_dst_alpha ||
        factor == BlendFactor::src_alpha_saturate) {
      warn_of_state(diagnostics, origin, "destination-alpha");
    }
  }
  const Factor source = factor_of(state.source);
  const Factor destination = factor_of(state.destination);
  const std::string mask = fmt::format("float3({}, {}, {})", channels >> 2, channels >> 1 & 1, channels & 1);
  const bool subtracts =
      state.blend_op == BlendOp::reverse_subtract && destination.constant == "1.0" && source.times_destination == 0;
  if ((state.blend_op != BlendOp::add && !subtracts) || destination.times_destination != 0) {
    warn_of_state(diagnostics, origin, "blend-from-screen");
    return {{"", fmt::format("lerp(sf_behind, {}, {})", from_screen(state).color, mask)}};
  }

  // The result is D * kept + added.
  std::string added = source.constant == "0.0" ? "" : fmt::format("sf_color.rgb * {} * {}", source.constant, mask);
  std::string kept = destination.constant;
  if (source.times_destination != 0)
    kept = fmt::format("({} {} sf_color.rgb)", kept, source.times_destination > 0 ? '+' : '-');
  const bool is_scalar = destination.is_scalar && source.times_destination == 0 && (channels == 7 || kept == "1.0");
  const bool is_faded = state.source == BlendFactor::src_alpha;
  const std::string unfaded = "sf_color.rgb * " + mask;
  if (is_scalar && kept == "0.0") return {{"", added.empty() ? "0.0" : added}};
  if (is_scalar && kept == "1.0") {
    if (added.empty()) return {{"", "0.0", "0.0"}};
    return {{subtracts ? "blend_sub" : "blend_add", is_faded ? unfaded : added, is_faded ? "sf_color.a" : ""}};
  }
  if (is_scalar && is_faded && state.destination == BlendFactor::one_minus_src_alpha)
    return {{"", unfaded, "sf_color.a"}};
  if (is_scalar) return {{"blend_premul_alpha", added.empty() ? "0.0" : added, "1.0 - " + kept}};
  std::vector<Draw> draws = {{"blend_mul", fmt::format("lerp(1.0, {}, {})", kept, mask)}};
  if (!added.empty()) draws.push_back({"blend_add", added});
  if (draws.size() > 1 && type == ShaderType::canvas_item) {  // 2D has no next_pass
    warn_of_state(diagnostics, origin, "blend-from-screen");
    return {{"", fmt::format("lerp(sf_behind, {}, {})", from_screen(state).color, mask)}};
  }
  const bool may_overlap = state.cull == unity::Cull::off || !state.depth_write;
  if (draws.size() > 1 && may_overlap) warn_of_state(diagnostics, origin, "blend-in-two-draws");
  return draws;
}

std::vector<std::string> stencil_modes(const State& state, const Origin& origin, Diagnostics& diagnostics) {
  const Compare compare = state.stencil_compare == Compare::disabled ? Compare::always : state.stencil_compare;
  const bool reads = compare != Compare::always && compare != Compare::never;
  const auto writes = [&](StencilOp op) { return op != StencilOp::keep && state.stencil_write_mask != 0; };
  // With `Comp Never`, every pixel takes the Fail path and none is drawn.
  const StencilOp on_pass = compare == Compare::never ? state.stencil_fail : state.stencil_pass;
  const StencilOp on_depth_fail = compare == Compare::never ? state.stencil_fail : state.stencil_depth_fail;
  const bool clears = !reads && (on_pass == StencilOp::zero || (on_depth_fail == StencilOp::zero && !writes(on_pass)));
  const auto can_do = [&](StencilOp op) { return op == (clears ? StencilOp::zero : StencilOp::replace); };
  std::vector<std::string> modes;
  if (reads) modes.emplace_back("read");
  if (writes(on_pass) && can_do(on_pass)) modes.emplace_back("write");
  if (writes(on_depth_fail) && can_do(on_depth_fail)) modes.emplace_back("write_depth_fail");
  const bool has_mask =
      (reads && state.stencil_read_mask != 255) || (modes.size() > (reads ? 1 : 0) && state.stencil_write_mask != 255);
  if (has_mask || (writes(on_pass) && !can_do(on_pass)) || (writes(on_depth_fail) && !can_do(on_depth_fail)) ||
      (reads && writes(state.stencil_fail))) {
    warn_of_state(diagnostics, origin, "stencil");
  }
  if (modes.empty()) return modes;
  constexpr std::array names = {"",          "always",           "less",  "equal", "less_or_equal", "greater",
                                "not_equal", "greater_or_equal", "always"};
  modes.push_back(std::string("compare_") + names[static_cast<size_t>(compare)]);
  modes.push_back(std::to_string(
      clears ? 0 : state.stencil_reference & (reads ? state.stencil_read_mask : state.stencil_write_mask)));
  return modes;
}

std::vector<std::string> depth_and_cull_modes(const State& state, bool is_transparent, const Origin& origin,
                                              Diagnostics& diagnostics) {
  std::vector<std::string> modes;
  if (state.cull != unity::Cull::back)
    modes.emplace_back(state.cull == unity::Cull::off ? "cull_disabled" : "cull_front");
  if (!state.depth_write || is_transparent)
    modes.emplace_back(state.depth_write ? "depth_draw_always" : "depth_draw_never");
  const Compare test = state.depth_test;
  if (test == Compare::always || test == Compare::disabled || test == Compare::not_equal)
    modes.emplace_back("depth_test_disabled");
  if (test == Compare::greater || test == Compare::greater_equal) modes.emplace_back("depth_test_inverted");
  if (test == Compare::equal || test == Compare::not_equal) warn_of_state(diagnostics, origin, "depth-test");
  return modes;
}

int queue_priority(int queue, bool is_transparent) {
  constexpr int geometry = 2000, last_opaque = 2500, transparent = 3000, before_transparent = -80;
  if (!is_transparent) return squeezed(queue - geometry);
  return queue <= last_opaque ? before_transparent + squeezed(queue - geometry) : squeezed(queue - transparent);
}

}  // namespace shaderferry::stages

#include "stages/draws.h"

#include <fmt/format.h>

namespace shaderferry::stages {

using unity::BlendFactor;
using unity::BlendOp;

namespace {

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

}  // namespace

std::vector<Draw> plan_draws(const State& state, ShaderType type, const Origin& origin, Diagnostics& diagnostics) {
  const int channels = state.color_mask >> 1;
  if (channels == 0) return {{"", "0.0", "0.0"}};
  if (type == ShaderType::sky) return {{"", "sf_color.rgb"}};
  for (const BlendFactor factor : {state.source, state.destination}) {
    if (factor == BlendFactor::dst_alpha || factor == BlendFactor::one_minus_dst_alpha ||
        factor == BlendFactor::src_alpha_saturate) {
      report(diagnostics, standard_warning("destination-alpha", origin));
    }
  }
  const Factor source = factor_of(state.source);
  const Factor destination = factor_of(state.destination);
  const std::string mask = fmt::format("float3({}, {}, {})", channels >> 2, channels >> 1 & 1, channels & 1);
  const bool subtracts =
      state.blend_op == BlendOp::reverse_subtract && destination.constant == "1.0" && source.times_destination == 0;
  if ((state.blend_op != BlendOp::add && !subtracts) || destination.times_destination != 0) {
    report(diagnostics, standard_warning("blend-from-screen", origin));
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
    report(diagnostics, standard_warning("blend-from-screen", origin));
    return {{"", fmt::format("lerp(sf_behind, {}, {})", from_screen(state).color, mask)}};
  }
  const bool may_overlap = state.cull == unity::Cull::off || !state.depth_write;
  if (draws.size() > 1 && may_overlap) report(diagnostics, standard_warning("blend-in-two-draws", origin));
  return draws;
}

}  // namespace shaderferry::stages

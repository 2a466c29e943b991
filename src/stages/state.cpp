#include "stages/state.h"

#include <algorithm>
#include <cmath>

namespace shaderferry::stages {
using unity::BlendFactor;
using unity::BlendOp;
using unity::Compare;
using unity::StencilOp;
namespace {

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

}  // namespace shaderferry::stages

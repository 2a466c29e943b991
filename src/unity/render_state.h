// Unity's fixed render state. The enums have Unity's own values, which is how materials store them.
#pragma once

#include <string>

namespace shaderferry::unity {

enum class Cull { off, front, back };
enum class Compare { disabled, never, less, equal, less_equal, greater, not_equal, greater_equal, always };
enum class BlendOp { add, subtract, reverse_subtract, min, max };
enum class StencilOp { keep, zero, replace, increment, decrement, invert, increment_wrap, decrement_wrap };
enum class BlendFactor {
  zero,
  one,
  dst_color,
  src_color,
  one_minus_dst_color,
  src_alpha,
  one_minus_src_color,
  dst_alpha,
  one_minus_dst_alpha,
  src_alpha_saturate,
  one_minus_src_alpha
};

/// A value, or `[_Property]`. `value` applies when neither the material nor the shader has that property.
template <typename T>
struct Setting {
  T value{};
  std::string property;
};

struct Stencil {
  Setting<int> reference{0};
  Setting<int> read_mask{255};
  Setting<int> write_mask{255};
  Setting<Compare> compare{Compare::always};
  Setting<StencilOp> pass{StencilOp::keep};
  Setting<StencilOp> fail{StencilOp::keep};
  Setting<StencilOp> depth_fail{StencilOp::keep};
};

struct RenderState {
  Setting<Cull> cull{Cull::back};
  Setting<bool> depth_write{true};
  Setting<Compare> depth_test{Compare::less_equal};
  Setting<BlendFactor> source{BlendFactor::one};
  Setting<BlendFactor> destination{BlendFactor::zero};
  Setting<BlendOp> blend_op{BlendOp::add};
  Setting<int> color_mask{15};  // R 8, G 4, B 2, A 1
  Setting<float> offset_factor{0};
  Setting<float> offset_units{0};
  Setting<bool> alpha_to_mask{false};
  Stencil stencil;
};

}  // namespace shaderferry::unity

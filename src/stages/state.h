#pragma once

#include "lower/target.h"
#include "unity/render_state.h"

namespace shaderferry::stages {

/// A RenderState with its properties looked up.
struct State {
  unity::Cull cull;
  bool depth_write;
  unity::Compare depth_test;
  unity::BlendFactor source;
  unity::BlendFactor destination;
  unity::BlendOp blend_op;
  int color_mask;
  float offset_factor;
  float offset_units;
  bool alpha_to_mask;
  int stencil_reference;
  int stencil_read_mask;
  int stencil_write_mask;
  unity::Compare stencil_compare;
  unity::StencilOp stencil_pass;
  unity::StencilOp stencil_fail;
  unity::StencilOp stencil_depth_fail;
};

State resolve_state(const unity::RenderState& state, const lower::Target& target);

}  // namespace shaderferry::stages

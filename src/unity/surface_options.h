#pragma once

#include "unity/render_state.h"

namespace shaderferry::unity {

/// How an HDRP graph draws. The graph only gives a new material its first settings, which the material then keeps.
struct SurfaceOptions {
  enum Blend { alpha = 0, additive = 1, premultiplied = 4 };

  bool is_transparent = false;
  bool clips = false;
  Cull cull = Cull::back;

  // These count only if it is transparent.
  int blend = alpha;
  bool depth_write = false;
  Compare depth_test = Compare::less_equal;

  bool operator==(const SurfaceOptions&) const = default;
};

}  // namespace shaderferry::unity

#include "stages/modes.h"

#include <algorithm>
#include <cmath>

namespace shaderferry::stages {
using unity::Compare;
using unity::StencilOp;
namespace {

int squeezed(int distance) {
  constexpr int exact = 16, widest = 36;
  const int size = std::abs(distance);
  const int steps =
      size <= exact ? size : std::min(widest, exact + static_cast<int>(std::ceil(2 * std::log2(size - exact + 1))));
  return distance < 0 ? -steps : steps;
}

}  // namespace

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
    report(diagnostics, standard_warning("stencil", origin));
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
  if (test == Compare::equal || test == Compare::not_equal) report(diagnostics, standard_warning("depth-test", origin));
  return modes;
}

int queue_priority(int queue, bool is_transparent) {
  constexpr int geometry = 2000, last_opaque = 2500, transparent = 3000, before_transparent = -80;
  if (!is_transparent) return squeezed(queue - geometry);
  return queue <= last_opaque ? before_transparent + squeezed(queue - geometry) : squeezed(queue - transparent);
}

}  // namespace shaderferry::stages

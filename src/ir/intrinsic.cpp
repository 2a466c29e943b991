#include "ir/intrinsic.h"

#include "base/hash_map.h"

namespace shaderferry::ir {
namespace {

constexpr IntrinsicInfo intrinsic_table[] = {
#define SHADERFERRY_ROW(id, hlsl, godot, signature) {Intrinsic::id, hlsl, godot, signature},
    SHADERFERRY_INTRINSICS(SHADERFERRY_ROW)
#undef SHADERFERRY_ROW
};

}  // namespace

const IntrinsicInfo& info(Intrinsic intrinsic) { return intrinsic_table[static_cast<size_t>(intrinsic)]; }

std::optional<Intrinsic> find_intrinsic(std::string_view hlsl_name) {
  static const auto by_name = [] {
    HashMap<std::string_view, Intrinsic> names;
    for (const IntrinsicInfo& each : intrinsic_table) names.emplace(each.hlsl_name, each.id);
    return names;
  }();
  const auto found = by_name.find(hlsl_name);
  return found == by_name.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Intrinsic> inverse_conversion(Intrinsic intrinsic) {
  switch (intrinsic) {
    case Intrinsic::mirror:
    case Intrinsic::flip_v: return intrinsic;
    case Intrinsic::unity_clip: return Intrinsic::godot_clip;
    case Intrinsic::godot_clip: return Intrinsic::unity_clip;
    case Intrinsic::from_pixels: return Intrinsic::to_pixels;
    case Intrinsic::to_pixels: return Intrinsic::from_pixels;
    default: return std::nullopt;
  }
}

bool needs_neighbours(Intrinsic intrinsic) {
  using enum Intrinsic;
  return intrinsic == ddx || intrinsic == ddy_down || intrinsic == fwidth || intrinsic == sample ||
         intrinsic == sample_bias || intrinsic == texture;
}

bool reads_texture(Intrinsic intrinsic) {
  using enum Intrinsic;
  return (intrinsic >= sample && intrinsic <= load) || (intrinsic >= texture && intrinsic <= texel_fetch);
}

}  // namespace shaderferry::ir

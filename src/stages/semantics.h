// What Unity puts into a parameter or member by its semantic, as HLSL for the wrappers.
#pragma once

#include <string>
#include <vector>

#include "ir/ir.h"

namespace shaderferry::stages {

/// A value that crosses a stage's boundary: a parameter, a result, or a member of either.
struct Slot {
  std::string path;  // how the wrapper names it: "sf_in__v.uv"
  std::string name;
  std::string semantic;  // in one spelling: upper case, numbered, with no SV_
  ir::Type type;
  bool is_flat = false;
};

/// Adds the slots of one value, looking into structs.
void add_slots(std::vector<Slot>& slots, const std::string& path, std::string_view name, std::string_view semantic,
               ir::Type type, bool is_flat = false);

/// `value`, which has `width` components, as the slot's type.
std::string fitted(const std::string& value, int width, ir::Type type);

/// The statement that fills a slot from the mesh.
std::string fill_from_mesh(const Slot& slot);

/// The statement that fills a slot from the rasteriser, or "" if its value comes from the vertex stage.
std::string fill_from_rasterizer(const Slot& slot);

/// Declares a varying that can carry the slot. `tag` tells apart slots of the same name.
struct Varying {
  std::string name;
  std::string declaration;
};
Varying varying_for(const Slot& slot, size_t tag, bool is_real_varying);

/// Declares a zeroed local, whose name is `sf_TAG__NAME`.
std::string declare_zeroed(std::string_view name, ir::Type type);

}  // namespace shaderferry::stages

#pragma once

#include <string>

#include "assets/asset_index.h"
#include "base/diagnostic.h"
#include "unity/material.h"

namespace shaderferry::assets {

constexpr size_t max_parent_depth = 64;

/// The bytes of a .mat file of any version, text or binary. Throws Error.
unity::Material parse_material(std::string bytes);

/// A material with what it inherits from its parents. Throws Error.
unity::Material read_material(const Asset& asset, const AssetIndex& index, Diagnostics& diagnostics);

}  // namespace shaderferry::assets

#pragma once

#include "assets/asset.h"
#include "project/convert.h"

namespace shaderferry::project {

/// Keeps the lines that the asset's diagnostics point to: an unpacked package is gone by the time they are shown.
void quote_source_lines(const assets::Asset& asset, AssetResult& result);

}  // namespace shaderferry::project

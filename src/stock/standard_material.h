#pragma once

#include <optional>

#include "stock/catalog.h"
#include "stock/stock.h"

namespace shaderferry::stock {

/// Nothing unless a StandardMaterial3D gives the very values that the stock shader would. `material` is prepared.
std::optional<StandardMaterial> as_standard_material(const Entry& entry, const unity::Material& material,
                                                     const BoundTextures& textures, const PortOptions& options);

}  // namespace shaderferry::stock

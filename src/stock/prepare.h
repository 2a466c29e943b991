#pragma once

#include "base/diagnostic.h"
#include "stock/catalog.h"
#include "unity/material.h"

namespace shaderferry::stock {

/// Brings a material of any age to the names and keywords of our version of its shader, as Unity's upgraders would,
/// and reports the features that the port lacks.
void prepare(const Entry& entry, unity::Material& material, Diagnostics& diagnostics);

}  // namespace shaderferry::stock

#pragma once

#include <cstdint>
#include <string>

#include "base/diagnostic.h"

namespace shaderferry::assets {

constexpr int64_t max_unpacked_size = int64_t{64} << 30;
constexpr size_t max_package_entries = 1'000'000;

/// Past its first 512 MB, a package may unpack to this many times its own size.
constexpr int64_t max_packing_ratio = 100;

/// Unpacks the assets that matter to shaders into `folder`, as Unity would into a project, a piece at a time. Every
/// path stays inside `folder`. `spool` is an empty folder on the same disk.
///
/// Throws Error for a package that is damaged or past a limit; what came before that point has been unpacked.
void unpack_package(const std::string& package, const std::string& folder, const std::string& spool,
                    Diagnostics& diagnostics);

}  // namespace shaderferry::assets

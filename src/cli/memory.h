#pragma once

namespace shaderferry::cli {

/// By default glibc hands large blocks straight back to the system, and each file then pays for fresh pages.
void keep_freed_memory();

}  // namespace shaderferry::cli

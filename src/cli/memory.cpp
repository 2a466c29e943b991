#include "cli/memory.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace shaderferry::cli {

void keep_freed_memory() {
#ifdef __GLIBC__
  constexpr int largest_kept_block = 4 << 20;
  constexpr int most_kept = 24 << 20;
  mallopt(M_MMAP_THRESHOLD, largest_kept_block);
  mallopt(M_TRIM_THRESHOLD, most_kept);
#endif
}

}  // namespace shaderferry::cli

#include "cli/memory.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#endif

namespace shaderferry::cli {

void prepare_heap() {
#ifdef __GLIBC__
  // The first stretch of the heap gets huge pages. A block behind it keeps glibc from giving it back.
  constexpr size_t first_stretch = size_t{64} << 20;
  constexpr int usual_most_mappings = 65536;
  mallopt(M_MMAP_MAX, 0);
  auto* stretch = static_cast<char*>(std::malloc(first_stretch));
  [[maybe_unused]] static void* volatile const fence = std::malloc(size_t{1} << 17);
  if (stretch) madvise(stretch - reinterpret_cast<uintptr_t>(stretch) % getpagesize(), first_stretch, MADV_HUGEPAGE);
  std::free(stretch);
  mallopt(M_MMAP_MAX, usual_most_mappings);

  constexpr int largest_kept_block = 4 << 20;
  constexpr int most_kept = 24 << 20;
  mallopt(M_MMAP_THRESHOLD, largest_kept_block);
  mallopt(M_TRIM_THRESHOLD, most_kept);
#endif
}

}  // namespace shaderferry::cli

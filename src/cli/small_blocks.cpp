// A conversion makes and frees thousands of small objects. glibc keeps seven of each size at hand, and sorts and merges
// the rest, which took a tenth of the time. Here each thread keeps what a whole batch frees. They are still
// malloc's blocks, so one may be freed on any thread, or by code that does not say its size.
#include <array>
#include <cstdlib>
#include <new>

#ifdef __GLIBC__

namespace {

constexpr size_t largest_size = 1016;
constexpr size_t shelf_capacity = size_t{2} << 20;  // in bytes

struct FreeBlock {
  FreeBlock* next;
};

struct Shelf {
  FreeBlock* first = nullptr;
  size_t bytes = 0;
};

// glibc's blocks hold 24 bytes, 40, 56 and so on.
constexpr size_t shelf_for(size_t size) { return (size + 7) / 16; }
constexpr size_t size_on(size_t shelf) { return shelf * 16 + 8; }

thread_local std::array<Shelf, shelf_for(largest_size) + 1> shelves;

}  // namespace

void* operator new(size_t size) {
  if (size <= largest_size) {
    Shelf& shelf = shelves[shelf_for(size)];
    size = size_on(shelf_for(size));
    if (FreeBlock* block = shelf.first) {
      shelf = {block->next, shelf.bytes - size};
      __builtin_prefetch(shelf.first);
      return block;
    }
  }
  if (void* block = std::malloc(size)) return block;
  throw std::bad_alloc();
}

void operator delete(void* block) noexcept { std::free(block); }

void operator delete(void* block, size_t size) noexcept {
  if (!block || size > largest_size || shelves[shelf_for(size)].bytes >= shelf_capacity) return std::free(block);
  Shelf& shelf = shelves[shelf_for(size)];
  shelf = {new (block) FreeBlock{shelf.first}, shelf.bytes + size_on(shelf_for(size))};
}

#endif

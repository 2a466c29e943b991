// Open hash tables for the compiler's many look-ups by name and by address. An insertion moves their entries.
#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <cstdint>
#include <cstring>
#include <string_view>

namespace shaderferry {

struct QuickHash {
  size_t operator()(const void* address) const { return mixed(reinterpret_cast<uintptr_t>(address)); }

  /// The words that it reads may overlap, which spares a loop over the last bytes.
  size_t operator()(std::string_view text) const {
    const size_t size = text.size();
    const char* at = text.data();
    if (size == 0) return 0;
    if (size < 4)
      return mixed(word<uint8_t>(at) << 16 | word<uint8_t>(at + size / 2) << 8 | word<uint8_t>(at + size - 1));
    if (size <= 8) return mixed(mixed(size ^ word<uint32_t>(at) << 8) ^ word<uint32_t>(at + size - 4));
    uint64_t hash = size;
    const char* last = at + size - 8;
    for (; at < last; at += 8) hash = mixed(hash ^ word<uint64_t>(at));
    return mixed(mixed(hash ^ word<uint64_t>(last)));
  }

  template <typename Word>
  static uint64_t word(const char* bytes) {
    Word result = 0;
    std::memcpy(&result, bytes, sizeof result);
    return result;
  }

  static uint64_t mixed(uint64_t bits) {
    bits *= 0x9E3779B97F4A7C15;
    return bits ^ bits >> 32;
  }
};

/// Most tables are small and soon gone. Growing from 2 buckets by doubling would cost more than using them.
struct QuickGrowth : tsl::rh::power_of_two_growth_policy<2> {
  using power_of_two_growth_policy::power_of_two_growth_policy;
  size_t next_bucket_count() const {
    const size_t doubled = power_of_two_growth_policy::next_bucket_count();
    return doubled <= 16 ? 16 : doubled <= 256 ? 2 * doubled : doubled;
  }
};

template <typename Key, typename Value>
using HashMap =
    tsl::robin_map<Key, Value, QuickHash, std::equal_to<Key>, std::allocator<std::pair<Key, Value>>, true, QuickGrowth>;

template <typename Key>
using HashSet = tsl::robin_set<Key, QuickHash, std::equal_to<Key>, std::allocator<Key>, false, QuickGrowth>;

}  // namespace shaderferry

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

  size_t operator()(std::string_view text) const {
    uint64_t hash = text.size();
    for (uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
      std::memcpy(&word, text.data(), sizeof word);
      hash = mixed(hash ^ word);
    }
    uint64_t rest = 0;
    for (const char c : text) rest = rest << 8 | static_cast<uint8_t>(c);
    return mixed(mixed(hash ^ rest));
  }

  static uint64_t mixed(uint64_t bits) {
    bits *= 0x9E3779B97F4A7C15;
    return bits ^ bits >> 32;
  }
};

template <typename Key, typename Value>
using HashMap = tsl::robin_map<Key, Value, QuickHash, std::equal_to<Key>, std::allocator<std::pair<Key, Value>>, true>;

template <typename Key>
using HashSet = tsl::robin_set<Key, QuickHash>;

}  // namespace shaderferry

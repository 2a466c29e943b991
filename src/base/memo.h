#pragma once

#include <exception>
#include <map>
#include <mutex>
#include <optional>

namespace shaderferry {

/// Computes each key's value once, whichever thread asks first. What the computation throws, every caller gets.
template <typename Key, typename Value>
class Memo {
 public:
  template <typename Compute>
  const Value& get(const Key& key, Compute compute) const {
    Slot& slot = slot_of(key);
    const std::lock_guard lock(slot.mutex);
    if (!slot.value && !slot.failure) {
      try {
        slot.value.emplace(compute());
      } catch (...) {
        slot.failure = std::current_exception();
      }
    }
    if (slot.failure) std::rethrow_exception(slot.failure);
    return *slot.value;
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Value> value;
    std::exception_ptr failure;
  };

  Slot& slot_of(const Key& key) const {
    const std::lock_guard lock(mutex_);
    return slots_[key];
  }

  mutable std::mutex mutex_;
  mutable std::map<Key, Slot> slots_;
};

}  // namespace shaderferry

#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "ir/ir.h"

namespace shaderferry::ir {

/// A value for each variable that a pass meets. It costs in proportion to those, not to the module, and references to
/// its values stay valid.
template <typename T>
class VariableMap {
 public:
  T* find(const Variable* variable) {
    const Slot& slot = slot_for(variable);
    return slot.key ? slot.value : nullptr;
  }

  T& operator[](const Variable* variable) {
    if (T* found = find(variable)) return *found;
    if (2 * values_.size() >= slots_.size()) {
      const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(4 * slots_.size()));
      for (const Slot& slot : old) {
        if (slot.key) slot_for(slot.key) = slot;
      }
    }
    return *(slot_for(variable) = {variable, &values_.emplace_back()}).value;
  }

 private:
  struct Slot {
    const Variable* key = nullptr;
    T* value = nullptr;
  };

  Slot& slot_for(const Variable* variable) {
    for (size_t i = variable->id * size_t{7};; ++i) {
      Slot& slot = slots_[i & (slots_.size() - 1)];
      if (!slot.key || slot.key == variable) return slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(32);
  std::deque<T> values_;
};

}  // namespace shaderferry::ir

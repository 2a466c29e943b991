#pragma once

#include <algorithm>
#include <array>
#include <forward_list>
#include <utility>
#include <vector>

#include "ir/ir.h"

namespace shaderferry::ir {

/// A value for each variable that a pass meets. It costs in proportion to those, not to the module, and references to
/// its values stay valid.
template <typename T>
class VariableMap {
 public:
  T* find(const Variable* variable) { return slots_.empty() ? nullptr : slot_for(variable).value; }

  T& operator[](const Variable* variable) {
    T* found = find(variable);
    return found ? *found : add(variable);
  }

 private:
  struct Slot {
    const Variable* key = nullptr;
    T* value = nullptr;
  };

  static constexpr size_t batch_size = 8;

  Slot& slot_for(const Variable* variable) {
    for (size_t i = variable->id * size_t{7};; ++i) {
      Slot& slot = slots_[i & (slots_.size() - 1)];
      if (!slot.key || slot.key == variable) return slot;
    }
  }

  T& add(const Variable* variable) {
    if (2 * count_ >= slots_.size()) {
      const std::vector<Slot> old =
          std::exchange(slots_, std::vector<Slot>(std::max(4 * slots_.size(), 4 * batch_size)));
      for (const Slot& slot : old) {
        if (slot.key) slot_for(slot.key) = slot;
      }
    }
    if (count_ % batch_size == 0) batches_.emplace_front();
    return *(slot_for(variable) = {variable, &batches_.front()[count_++ % batch_size]}).value;
  }

  std::vector<Slot> slots_;
  std::forward_list<std::array<T, batch_size>> batches_;
  size_t count_ = 0;
};

}  // namespace shaderferry::ir

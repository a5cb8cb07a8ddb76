#pragma once

#include <map>
#include <mutex>

namespace cub::reference {

/// Values that are each worked out once, when first asked for. Threads may share it.
template <typename Key, typename Value>
class Memo {
 public:
  template <typename Make>
  const Value& of(const Key& key, Make make) const {
    Slot& slot = [&]() -> Slot& {
      const std::scoped_lock lock(mutex_);
      return slots_[key];
    }();
    std::call_once(slot.made, [&] { slot.value = make(); });
    return slot.value;
  }

 private:
  struct Slot {
    std::once_flag made;
    Value value;
  };

  mutable std::mutex mutex_;
  mutable std::map<Key, Slot> slots_;
};

}  // namespace cub::reference

#include "verify/reference/ties.hpp"

namespace cub::reference {

bool Ties::fork() {
  if (taken_ == turned_.size()) {
    if (isRepeat_) return false;
    turned_.push_back(false);
  }
  return turned_[taken_++];
}

/// Depth first: turns the last tie that has not been turned, and forgets those after it.
bool Ties::advance() {
  while (!turned_.empty() && turned_.back()) turned_.pop_back();
  if (turned_.empty()) return false;
  turned_.back() = true;
  taken_ = 0;
  history_ = 0;
  isRepeat_ = false;
  return true;
}

}  // namespace cub::reference

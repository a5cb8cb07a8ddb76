#pragma once

#include <utility>

namespace cub {

/// The one owner of an OpenGL or OpenAL name. It must not outlive its context. The kind's own
/// namespace supplies createObject and deleteObject.
template <auto kKind>
class NameOwner {
 public:
  NameOwner() : name_(createObject(kKind)) {}
  NameOwner(NameOwner&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  NameOwner& operator=(NameOwner&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  NameOwner(const NameOwner&) = delete;
  NameOwner& operator=(const NameOwner&) = delete;
  ~NameOwner() {
    if (name_ != 0) deleteObject(kKind, name_);
  }

  unsigned name() const { return name_; }

 private:
  unsigned name_;
};

}  // namespace cub

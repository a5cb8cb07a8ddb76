#pragma once

#include <al.h>

#include <utility>

namespace cub::al {

enum class Kind { Buffer, Source };

/// The one owner of an AL name. It must not outlive its context.
template <Kind kKind>
class Object {
 public:
  Object() { (kKind == Kind::Buffer ? alGenBuffers : alGenSources)(1, &name_); }
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  ~Object() {
    if (name_ != 0) (kKind == Kind::Buffer ? alDeleteBuffers : alDeleteSources)(1, &name_);
  }

  ALuint name() const { return name_; }

 private:
  ALuint name_ = 0;
};

using Buffer = Object<Kind::Buffer>;
using Source = Object<Kind::Source>;

}  // namespace cub::al

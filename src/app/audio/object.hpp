#pragma once

#include <al.h>

#include "core/base/name_owner.hpp"

namespace cub::al {

enum class Kind { Buffer, Source };

inline ALuint createObject(Kind kind) {
  ALuint name = 0;
  (kind == Kind::Buffer ? alGenBuffers : alGenSources)(1, &name);
  return name;
}

inline void deleteObject(Kind kind, ALuint name) {
  (kind == Kind::Buffer ? alDeleteBuffers : alDeleteSources)(1, &name);
}

using Buffer = NameOwner<Kind::Buffer>;
using Source = NameOwner<Kind::Source>;

}  // namespace cub::al

#pragma once

namespace cub {
#define SHARED constexpr
#include "layout.glsl"
#undef SHARED
}  // namespace cub

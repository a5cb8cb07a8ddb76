#pragma once

namespace cub {
#include "layout.glsl"
}  // namespace cub

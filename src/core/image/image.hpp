#pragma once

#include <glm/ext/vector_uint4_sized.hpp>

#include "core/base/grid.hpp"

namespace cub {

/// Red, green, blue and opacity, not premultiplied.
using Rgba = glm::u8vec4;
using Image = Grid<Rgba>;

}  // namespace cub

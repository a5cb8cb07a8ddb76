#pragma once

#include <glm/vec2.hpp>

namespace cub {

/// The cosine and sine: exact on the axes, and equal in size on the diagonals. Every system gives
/// the same bits, as C libraries do not, so the game's rules take all their angles through this.
glm::dvec2 unitCircle(double degrees);

}  // namespace cub

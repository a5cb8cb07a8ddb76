#pragma once

#include "level/level.hpp"

namespace cub {

constexpr double kPlayerRadius = 0.2;

/// Moves a disc of the player's radius by `motion`, sliding along whatever is in the way.
glm::dvec2 slide(const Level& level, glm::dvec2 position, glm::dvec2 motion);

}  // namespace cub

#pragma once

#include "level/level.hpp"

namespace cub {

constexpr double kPlayerRadius = 0.2;

/// The nearest place to an open position at which the player's disc overlaps nothing.
glm::dvec2 standClear(const Level& level, glm::dvec2 position);

/// Moves a disc of the player's radius by `motion`, sliding along whatever is in the way.
glm::dvec2 slide(const Level& level, glm::dvec2 position, glm::dvec2 motion);

}  // namespace cub

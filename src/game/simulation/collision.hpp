#pragma once

#include "game/simulation/obstacles.hpp"

// Where the player's body can go.
namespace cub {

constexpr double kAboveTheEye = 0.08;

/// The highest floor and lowest ceiling that the player's disc reaches.
Headroom headroomAt(const Game& game, const Level& level, glm::dvec2 position);

/// From the feet to the top of the head.
double statureOf(const Game& game);

/// The place near `position` at which the player overlaps nothing, if there is one.
std::optional<glm::dvec2> standClear(const Game& game, const Level& level, glm::dvec2 position);

/// Where the player ends up after `motion`, in wall heights, sliding along whatever is in the way.
glm::dvec2 slide(const Game& game, const Level& level, glm::dvec2 motion);

/// Whether the player could walk to the middle of the cell on one side, and stand there.
bool canWalkToNextCell(const Game& game, const Level& level, int side);

}  // namespace cub

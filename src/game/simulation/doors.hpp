#pragma once

#include "game/simulation/state.hpp"

namespace cub {

/// Opens a shut door or shuts an open one, unless it is locked.
void toggleDoor(Game& game, const Level& level, glm::ivec2 cell);
/// Opens a door, or keeps it from shutting yet.
void holdOpen(Game& game, glm::ivec2 cell);

/// Moves the doors by one step, but never into the player or an enemy.
void stepDoors(Game& game, const Level& level);
/// Sets the doors of a fresh game as they were in `earlier`, wherever they still are.
void carryDoorsOver(Game& game, const Level& level, const Game& earlier);
/// Adds the doors to a scene as they are `fraction` of the way through the last step.
void showDoors(Scene& scene, const Game& game, const Level& level, double fraction);

}  // namespace cub

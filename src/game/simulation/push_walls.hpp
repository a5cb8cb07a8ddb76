#pragma once

#include "game/simulation/state.hpp"

namespace cub {

constexpr double kPushWallStep = 1.0 / 64;  ///< In cells. Powers of two add up without rounding.

bool isUnpushedWall(const Game& game, const Level& level, glm::ivec2 cell);
/// Starts a wall sliding. Returns false if it has no room to move.
bool pushWall(Game& game, const Level& level, glm::ivec2 from, glm::ivec2 way);
/// Whether a cell is on the track of a push wall that is still moving.
bool isInPathOfPushWall(const Game& game, glm::ivec2 cell);
bool isUnderPushWall(const Game& game, glm::dvec2 place);

/// Moves the pushed walls by one step, but never into the player.
void stepPushWalls(Game& game, const Level& level);
/// Pushes the walls of a fresh game as far as they were in `earlier`, where there is still room.
void carryPushWallsOver(Game& game, const Level& level, const Game& earlier);
/// Adds the moving walls to a scene as they are `fraction` of the way through the last step.
void showPushWalls(Scene& scene, const Game& game, const Level& level, double fraction);

}  // namespace cub

#pragma once

#include "game/simulation/player_movement.hpp"
#include "game/simulation/state.hpp"

namespace cub {

Game startGame(const Level& level);
/// The pose's eye height is above the floor.
Game startGame(const Level& level, const Pose& pose);

/// Advances by one fixed step. The result depends on nothing but the arguments.
void step(Game& game, const Level& level, const Input& input);

/// The pose to draw `fraction` of the way from one step to the next.
Pose poseBetween(const Pose& before, const Pose& after, double fraction);
/// The world to draw `fraction` of the way through the last step.
Scene sceneOf(const Game& game, const Level& level, double fraction);

}  // namespace cub

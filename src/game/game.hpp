#pragma once

#include "game/input.hpp"
#include "game/state.hpp"
#include "level/alignment.hpp"

namespace cub {

constexpr double kWalkSpeed = 3;  ///< Wall heights a second.
constexpr double kSteepestPitch = 85;
constexpr double kFootfall = 1.2;  ///< From one to the next, in wall heights.

Game startGame(const Level& level);
/// The pose's eye height is above the floor.
Game startGame(const Level& level, const Pose& pose);

/// The game in an edited level: as it was, wherever that still fits.
Game carryOver(const Game& played, const Level& level, const Alignment& edit = {});

/// `look` is in degrees, clockwise and up.
Pose turned(Pose pose, glm::dvec2 look);

/// Wall heights a second, in the open, with these keys held.
double speedOf(const Input& input);

/// Advances by one fixed step. The result depends on nothing but the arguments.
void step(Game& game, const Level& level, const Input& input);

/// The pose to draw `fraction` of the way from one step to the next.
Pose poseBetween(const Pose& before, const Pose& after, double fraction);
/// The world to draw `fraction` of the way through the last step.
Scene sceneOf(const Game& game, const Level& level, double fraction);

}  // namespace cub

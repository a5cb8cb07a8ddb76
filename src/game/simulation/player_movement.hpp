#pragma once

#include "game/simulation/input.hpp"
#include "game/simulation/state.hpp"

namespace cub {

constexpr double kWalkSpeed = 3;  ///< Wall heights a second.
constexpr double kSteepestPitch = 85;
constexpr double kFootfall = 1.2;  ///< From one to the next, in wall heights.

/// `look` is in degrees, clockwise and up.
Pose turned(Pose pose, glm::dvec2 look);

/// Wall heights a second, in the open, with these keys held.
double speedOf(const Input& input);

/// Turns, walks, jumps and falls for one step.
void movePlayer(Game& game, const Level& level, const Input& input);

}  // namespace cub

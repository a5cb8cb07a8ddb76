#pragma once

#include "game/input.hpp"
#include "level/level.hpp"

namespace cub {

constexpr int kStepsPerSecond = 60;
constexpr double kStepSeconds = 1.0 / kStepsPerSecond;
constexpr double kWalkSpeed = 3;  ///< Cells a second.

struct Game {
  Pose pose;
  std::int64_t steps = 0;

  bool operator==(const Game&) const = default;
};

Game startGame(const Level& level);

/// The game in an edited level: as it was where that still fits.
Game carryOver(Game game, const Level& level);

/// Advances by one fixed step. The result depends on nothing but the arguments.
void step(Game& game, const Level& level, const Input& input);

/// The pose to draw `fraction` of the way from one step to the next.
Pose poseBetween(const Pose& before, const Pose& after, double fraction);

}  // namespace cub

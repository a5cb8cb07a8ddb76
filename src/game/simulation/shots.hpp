#pragma once

#include "game/simulation/state.hpp"

// The player's gun, and what enemies throw.
namespace cub {

constexpr double kGunRange = 40;
constexpr int kStepsToReload = 34;
constexpr int kStepsOfSpark = 18;

/// The enemy that a shot would hit, and where.
struct Target {
  size_t enemy;
  glm::dvec3 place;
  glm::dvec2 way;
  double distance;
};
std::optional<Target> targetOf(const Game& game, const Level& level);

void stepGun(Game& game, const Level& level, bool triggered);
/// How far along its trajectory it goes in a step.
double strideOf(const Missile& missile);
void stepMissiles(Game& game, const Level& level);

}  // namespace cub

#include "game/simulation/hazards.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace cub {
namespace {

constexpr int kStepsBetweenBurns = 30;
constexpr double kPatrolSpeed = 2;  // Cells a second.
constexpr double kContact = 0.6;    // Over half a cell, so that no hop can pass through a patrol.

bool touches(const Patrol& patrol, glm::dvec2 player, double seconds) {
  const int across = patrol.way.x == 0 ? 0 : 1;
  return std::abs(centreOf(patrol.from)[across] - player[across]) < kContact &&
         glm::distance(placeOnPatrol(patrol, seconds), player) < kContact;
}

}  // namespace

void hurt(Game& game, int damage, glm::dvec2 from) {
  if (damage == 0 || game.player.health == 0) return;
  game.player.health = std::max(game.player.health - damage, 0);
  game.player.hurtAt = game.steps;
  game.player.hurtFrom = from;
  game.events.push_back({Cue::Hurt});
}

bool isHarming(const Level& level, const CellType& type, double seconds) {
  if (type.shape != Shape::Trap) return type.effect.harm > 0;
  const Material& material = level.materials[type.panels.front().material];
  const auto frames = static_cast<double>(material.frames.size());
  return material.framesPerSecond == 0 ||
         std::fmod(seconds * material.framesPerSecond, frames) >= std::floor(frames / 2);
}

void stepTraps(Game& game, const Level& level) {
  const CellType& type = game.types.typeAt(level, cellOf(game.player.pose.position));
  const double top = type.shape == Shape::Trap ? type.panels.front().top : type.floor;
  if (game.player.feet > top || game.steps - game.player.burntAt < kStepsBetweenBurns ||
      !isHarming(level, type, static_cast<double>(game.steps) * kStepSeconds))
    return;
  game.player.burntAt = game.steps;
  hurt(game, type.effect.harm, {0, 0});
}

glm::dvec2 placeOnPatrol(const Patrol& patrol, double seconds) {
  if (patrol.length == 0) return centreOf(patrol.from);
  const double along =
      std::abs(std::remainder(patrol.start + kPatrolSpeed * seconds, 2.0 * patrol.length));
  return centreOf(patrol.from) + glm::dvec2(patrol.way) * along;
}

bool isCaughtByPatrol(const Game& game, const Level& level) {
  const double seconds = static_cast<double>(game.steps) * kStepSeconds;
  return std::ranges::any_of(level.rules.patrols, [&](const Patrol& patrol) {
    return touches(patrol, game.player.pose.position, seconds);
  });
}

}  // namespace cub

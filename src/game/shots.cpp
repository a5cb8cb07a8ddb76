#include "game/shots.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/creatures.hpp"
#include "game/flight.hpp"
#include "game/game.hpp"
#include "game/vitals.hpp"

namespace cub {
namespace {

constexpr double kScatter = 0.02;    // How much wider the shot is for each cell that it flies.
constexpr double kPointBlank = 2.5;  // Within this it wounds twice.
constexpr double kAimHelp = 32;      // Degrees up or down, for those who play with keys alone.
constexpr double kMissileSpeed = 5;  // Cells a second.
constexpr double kMissileRadius = 0.12;
constexpr int kLongestThrow = 8 * kStepsPerSecond;
constexpr int kStepsToScrape = 3 * kStepsPerSecond;

Course aimOf(const Game& game, double slope) {
  return {game.eye(), {forwardOf(game.pose.heading), slope}};
}

/// A near miss counts as a hit, but must not reach round a corner, or through a shut door.
bool isExposed(const Game& game, const Level& level, glm::dvec3 target, const Leg& leg,
               double distance) {
  const glm::dvec3 passing = leg.course.at(std::max(distance - 0.01, leg.start));
  return isClearBetween(game, level, target, passing, Flyer::Aim);
}

/// At its chest, or over a ledge at its head.
std::optional<Target> aimAt(const Game& game, const Level& level, size_t index, const Leg& leg,
                            double distance) {
  const Creature& creature = game.creatures[index];
  const double chest = chestOf(creature, level).z;
  const double surface = std::max(distance - breedOf(creature, level).radius(), leg.start);
  for (const double height : {chest, chest + 0.7 * (chest - creature.feet.z)}) {
    const double slope = (height - leg.course.from.z) / distance;
    const double pitch = glm::degrees(std::atan(slope));
    if (distance > 1.5 && std::abs(pitch - game.pose.pitch) > kAimHelp) continue;
    const Leg last = fly(game, level, aimOf(game, slope), distance, Flyer::Shot).back();
    if (last.end == distance)
      return Target{index, last.course.at(surface), last.course.way, distance};
  }
  return std::nullopt;
}

void fire(Game& game, const Level& level) {
  --game.vitals.ammo;
  game.vitals.firedAt = game.steps;
  game.events.push_back({Cue::Shot});
  if (const std::optional<Target> target = targetOf(game, level)) {
    wound(game.creatures[target->creature], game, level, target->distance < kPointBlank ? 2 : 1,
          target->way);
    game.vitals.hitAt = game.steps;
    game.sparks.push_back({target->place, game.steps});
  } else {
    const glm::dvec2 tilt =
        unitCircle(std::clamp(game.pose.pitch, -kSteepestPitch, kSteepestPitch));
    const Leg last = fly(game, level, aimOf(game, tilt.y / tilt.x), kGunRange, Flyer::Shot).back();
    if (last.end < kGunRange)
      game.sparks.push_back(
          {last.course.at(std::max(last.end - 0.12 * tilt.x, last.start)), game.steps});
  }
  wakeCreatures(game, level);
}

bool strikesPlayer(const Game& game, const Level& level, const Leg& leg) {
  const auto distance = passes(leg, game.pose.position, level.playerRadius + kMissileRadius);
  if (!distance) return false;
  const double z = leg.course.at(*distance).z;
  return z > game.feet - kMissileRadius && z < game.pose.eyeHeight + kMissileRadius &&
         isExposed(game, level, game.eye(), leg, *distance);
}

/// Returns false when its flight is over.
bool stepMissile(Missile& missile, Game& game, const Level& level) {
  const double stride = strideOf(missile);
  const Leg leg = fly(game, level, missile.course, stride, Flyer::Shot).back();
  if (strikesPlayer(game, level, leg)) {
    hurt(game, level.breeds()[missile.breed].damage, -leg.course.way);
    return false;
  }
  if (leg.end < stride) {
    game.sparks.push_back({missile.course.from, game.steps});
    game.events.push_back({Cue::Burst, missile.course.from});
    return false;
  }
  missile.course = {leg.course.at(stride), leg.course.way};
  return game.steps - missile.thrownAt < kLongestThrow;
}

}  // namespace

std::optional<Target> targetOf(const Game& game, const Level& level) {
  for (const Leg& leg : fly(game, level, aimOf(game, 0), kGunRange, Flyer::Aim)) {
    std::optional<Target> nearest;
    for (size_t index = 0; index < game.creatures.size(); ++index) {
      const Creature& creature = game.creatures[index];
      if (!creature.isAlive()) continue;
      const double away = glm::distance(glm::dvec2(creature.feet), glm::dvec2(leg.course.from));
      const auto distance =
          passes(leg, creature.feet, breedOf(creature, level).radius() + kScatter * away);
      if (!distance || *distance <= leg.start || (nearest && *distance >= nearest->distance))
        continue;
      if (!isExposed(game, level, chestOf(creature, level), leg, *distance)) continue;
      if (const auto target = aimAt(game, level, index, leg, *distance)) nearest = target;
    }
    if (nearest) return nearest;
  }
  return std::nullopt;
}

void stepGun(Game& game, const Level& level, bool triggered) {
  if (!level.hasCreatures()) return;
  Vitals& vitals = game.vitals;
  std::erase_if(game.sparks,
                [&](const Spark& spark) { return game.steps - spark.struckAt >= kStepsOfSpark; });
  // An empty gun finds one more shot in time, so that no level becomes unwinnable.
  if (vitals.ammo == 0 && game.steps - vitals.firedAt >= kStepsToScrape) {
    ++vitals.ammo;
    game.events.push_back({Cue::Ammo});
  }
  if (!triggered || game.steps - vitals.triggeredAt < kStepsToReload) return;
  vitals.triggeredAt = game.steps;
  if (vitals.ammo > 0) return fire(game, level);
  game.events.push_back({Cue::Empty});
}

double strideOf(const Missile& missile) {
  return kMissileSpeed * kStepSeconds / glm::length(missile.course.way);
}

void stepMissiles(Game& game, const Level& level) {
  for (Missile missile : std::exchange(game.missiles, {})) {
    if (stepMissile(missile, game, level)) game.missiles.push_back(missile);
  }
}

}  // namespace cub

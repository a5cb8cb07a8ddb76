#include "game/simulation/shots.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/simulation/enemies.hpp"
#include "game/simulation/game.hpp"
#include "game/simulation/hazards.hpp"
#include "game/simulation/line_trace.hpp"
#include "world/level/trigonometry.hpp"

namespace cub {
namespace {

constexpr double kScatter = 0.02;    // How much wider the shot is for each cell that it flies.
constexpr double kPointBlank = 2.5;  // Within this it wounds twice.
constexpr double kAimHelp = 32;      // Degrees up or down, for those who play with keys alone.
constexpr double kMissileSpeed = 5;  // Cells a second.
constexpr double kMissileRadius = 0.12;
constexpr int kLongestThrow = 8 * kStepsPerSecond;
constexpr int kStepsToScrape = 3 * kStepsPerSecond;

Trajectory aimOf(const Game& game, double slope) {
  return {game.player.eye(), {forwardOf(game.player.pose.heading), slope}};
}

/// A near miss counts as a hit, but must not reach round a corner, or through a shut door.
bool isExposed(const Game& game, const Level& level, glm::dvec3 target, const Segment& segment,
               double distance) {
  const glm::dvec3 passing = segment.trajectory.at(std::max(distance - 0.01, segment.start));
  return isClearBetween(game, level, target, passing, TraceKind::Aim);
}

/// At its chest, or over a ledge at its head.
std::optional<Target> aimAt(const Game& game, const Level& level, size_t index,
                            const Segment& segment, double distance) {
  const Enemy& enemy = game.enemies[index];
  const double chest = chestOf(enemy, level).z;
  const double surface = std::max(distance - typeOf(enemy, level).radius(), segment.start);
  for (const double height : {chest, chest + 0.7 * (chest - enemy.feet.z)}) {
    const double slope = (height - segment.trajectory.from.z) / distance;
    const double closeness =
        glm::dot(glm::normalize(glm::dvec2(1, slope)), unitCircle(game.player.pose.pitch));
    if (distance > 1.5 && closeness < unitCircle(kAimHelp).x) continue;
    const Segment last =
        traceLine(game, level, aimOf(game, slope), distance, TraceKind::Shot).back();
    if (last.end == distance)
      return Target{index, last.trajectory.at(surface), last.trajectory.way, distance};
  }
  return std::nullopt;
}

void fire(Game& game, const Level& level) {
  --game.player.ammo;
  game.player.firedAt = game.steps;
  game.events.push_back({Cue::Shot});
  if (const std::optional<Target> target = targetOf(game, level)) {
    wound(game.enemies[target->enemy], game, level, target->distance < kPointBlank ? 2 : 1,
          target->way);
    game.player.hitAt = game.steps;
    game.sparks.push_back({target->place, game.steps});
  } else {
    const glm::dvec2 tilt =
        unitCircle(std::clamp(game.player.pose.pitch, -kSteepestPitch, kSteepestPitch));
    const Segment last =
        traceLine(game, level, aimOf(game, tilt.y / tilt.x), kGunRange, TraceKind::Shot).back();
    if (last.end < kGunRange)
      game.sparks.push_back(
          {last.trajectory.at(std::max(last.end - 0.12 * tilt.x, last.start)), game.steps});
  }
  wakeEnemies(game, level);
}

bool strikesPlayer(const Game& game, const Level& level, const Segment& segment) {
  const auto distance =
      passes(segment, game.player.pose.position, level.playerRadius + kMissileRadius);
  if (!distance) return false;
  const double z = segment.trajectory.at(*distance).z;
  return z > game.player.feet - kMissileRadius && z < game.player.pose.eyeHeight + kMissileRadius &&
         isExposed(game, level, game.player.eye(), segment, *distance);
}

/// Returns false when it has hit something or gone too far.
bool stepMissile(Missile& missile, Game& game, const Level& level) {
  const double stride = strideOf(missile);
  const Segment segment =
      traceLine(game, level, missile.trajectory, stride, TraceKind::Shot).back();
  if (strikesPlayer(game, level, segment)) {
    hurt(game, level.rules.enemyTypes[missile.enemyType].damage, -segment.trajectory.way);
    return false;
  }
  if (segment.end < stride) {
    game.sparks.push_back({missile.trajectory.from, game.steps});
    game.events.push_back({Cue::Burst, missile.trajectory.from});
    return false;
  }
  missile.trajectory = {segment.trajectory.at(stride), segment.trajectory.way};
  return game.steps - missile.thrownAt < kLongestThrow;
}

}  // namespace

std::optional<Target> targetOf(const Game& game, const Level& level) {
  for (const Segment& segment : traceLine(game, level, aimOf(game, 0), kGunRange, TraceKind::Aim)) {
    std::optional<Target> nearest;
    for (size_t index = 0; index < game.enemies.size(); ++index) {
      const Enemy& enemy = game.enemies[index];
      if (!enemy.isAlive()) continue;
      const double away =
          glm::distance(glm::dvec2(enemy.feet), glm::dvec2(segment.trajectory.from));
      const auto distance =
          passes(segment, enemy.feet, typeOf(enemy, level).radius() + kScatter * away);
      if (!distance || *distance <= segment.start || (nearest && *distance >= nearest->distance))
        continue;
      if (!isExposed(game, level, chestOf(enemy, level), segment, *distance)) continue;
      if (const auto target = aimAt(game, level, index, segment, *distance)) nearest = target;
    }
    if (nearest) return nearest;
  }
  return std::nullopt;
}

void stepGun(Game& game, const Level& level, bool triggered) {
  if (!level.hasEnemies()) return;
  Player& player = game.player;
  std::erase_if(game.sparks,
                [&](const Spark& spark) { return game.steps - spark.struckAt >= kStepsOfSpark; });
  // An empty gun finds one more shot in time, so that no level becomes unwinnable.
  if (player.ammo == 0 && game.steps - player.firedAt >= kStepsToScrape) {
    ++player.ammo;
    game.events.push_back({Cue::Ammo});
  }
  if (!triggered || game.steps - player.triggeredAt < kStepsToReload) return;
  player.triggeredAt = game.steps;
  if (player.ammo > 0) return fire(game, level);
  game.events.push_back({Cue::Empty});
}

double strideOf(const Missile& missile) {
  return kMissileSpeed * kStepSeconds / glm::length(missile.trajectory.way);
}

void stepMissiles(Game& game, const Level& level) {
  for (Missile missile : std::exchange(game.missiles, {})) {
    if (stepMissile(missile, game, level)) game.missiles.push_back(missile);
  }
}

}  // namespace cub

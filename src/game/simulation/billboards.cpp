#include "game/simulation/billboards.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "game/simulation/enemies.hpp"
#include "game/simulation/hazards.hpp"
#include "game/simulation/shots.hpp"

namespace cub {
namespace {

constexpr int kWalkingRows = static_cast<int>(SheetRow::WindingUp);
constexpr double kRowsInACell = 4.5;  // Of walking, for an enemy of size 1.
constexpr double kDyingFramesPerSecond = 13;
constexpr size_t kMostMissileLights = 32;
constexpr double kFlashSeconds = 0.12;

/// The first frame of the row that it shows; or, when it is dying, the very frame.
int frameOf(const Enemy& enemy, const EnemyType& enemyType, double seconds) {
  const auto row = [](SheetRow named) { return kSides * static_cast<int>(named); };
  switch (enemy.state) {
    case EnemyState::WindingUp: return row(SheetRow::WindingUp);
    case EnemyState::Striking: return row(SheetRow::Striking);
    case EnemyState::Reeling: return row(SheetRow::Reeling);
    case EnemyState::Dying:
      return row(SheetRow::Dying) +
             static_cast<int>(std::clamp(seconds * kDyingFramesPerSecond, 0.0, kSides - 1.0));
    default: break;
  }
  if (enemy.feet == enemy.before) return row(SheetRow::Walking);
  return kSides *
         static_cast<int>(std::fmod(enemy.walked * kRowsInACell / enemyType.size, kWalkingRows));
}

Panel glowingAt(glm::dvec3 place, double size, int material) {
  return {.centre = place,
          .width = size,
          .bottom = place.z - size / 2,
          .top = place.z + size / 2,
          .material = material,
          .glow = 2.5,
          .isFlame = true};
}

/// In the colour of a missile's image.
Source lightOf(const Level& level, int material, glm::dvec3 place) {
  const glm::dvec3 colour = level.tones[level.imageOf(material, 0)].mean;
  const double strongest = std::max({colour.r, colour.g, colour.b, 0.01});
  return Light{.place = place, .colour = 1.6 * colour / strongest, .range = 3, .radius = 0}
      .onAverage();
}

}  // namespace

void addBillboards(Scene& scene, const Game& game, const Level& level, double fraction) {
  for (const Enemy& enemy : game.enemies) {
    const EnemyType& enemyType = typeOf(enemy, level);
    const glm::dvec3 feet = glm::mix(enemy.before, enemy.feet, fraction);
    const int frame = frameOf(enemy, enemyType, game.secondsSince(enemy.since, fraction));
    scene.add(level, {.centre = feet,
                      .width = enemyType.size,
                      .bottom = feet.z,
                      .top = feet.z + enemyType.size,
                      .material = enemyType.sheet.first + frame,
                      .glow = enemyType.glow,
                      .facing = enemy.isAlive() ? enemy.facing : glm::dvec2(0)});
  }
  for (const Missile& missile : game.missiles) {
    const EnemyType& enemyType = level.rules.enemyTypes[missile.enemyType];
    const glm::dvec3 place = missile.trajectory.at((fraction - 1) * strideOf(missile));
    scene.add(level, glowingAt(place, 0.2 + 0.15 * enemyType.size, enemyType.missile.value_or(0)));
    const glm::dvec2 apart = glm::abs(glm::dvec2(place) - game.player.pose.position);
    if (scene.lights().size() < kMostMissileLights && std::max(apart.x, apart.y) < kLuxelReach)
      scene.addLight(lightOf(level, enemyType.missile.value_or(0), place));
  }
  const FrameRange& frames = level.rules.spark;
  for (const Spark& spark : game.sparks) {
    const auto frame =
        static_cast<int>((game.steps - 1 - spark.struckAt) * frames.count / kStepsOfSpark);
    scene.add(level, glowingAt(spark.place, 0.36, frames.first + frame));
  }
}

void addPatrols(Scene& scene, const Level& level, double seconds) {
  Panel patroller = level.rules.patroller;
  for (const Patrol& patrol : level.rules.patrols) {
    patroller.centre = placeOnPatrol(patrol, seconds);
    scene.add(level, patroller);
  }
}

double flashOf(const Game& game, double fraction) {
  if (game.ending != Ending::None) return 0;
  return std::max(1 - game.secondsSince(game.player.firedAt, fraction) / kFlashSeconds, 0.0);
}

}  // namespace cub

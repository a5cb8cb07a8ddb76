#include "game/figures.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "game/creatures.hpp"
#include "game/shots.hpp"

namespace cub {
namespace {

constexpr int kWalkingRows = static_cast<int>(SheetRow::WindingUp);
constexpr double kRowsInACell = 4.5;  // Of walking, for an enemy of size 1.
constexpr double kDyingFramesPerSecond = 13;
constexpr double kFlashSeconds = 0.12;

/// The first frame of the row that it shows; or, when it is dying, the very frame.
int frameOf(const Creature& creature, const Breed& breed, double seconds) {
  const auto row = [](SheetRow named) { return kSides * static_cast<int>(named); };
  switch (creature.doing) {
    case Doing::WindingUp: return row(SheetRow::WindingUp);
    case Doing::Striking: return row(SheetRow::Striking);
    case Doing::Reeling: return row(SheetRow::Reeling);
    case Doing::Dying:
      return row(SheetRow::Dying) +
             static_cast<int>(std::clamp(seconds * kDyingFramesPerSecond, 0.0, kSides - 1.0));
    default: break;
  }
  if (creature.feet == creature.before) return row(SheetRow::Walking);
  return kSides *
         static_cast<int>(std::fmod(creature.walked * kRowsInACell / breed.size, kWalkingRows));
}

Panel glowingAt(glm::dvec3 place, double size, int material) {
  return {.centre = place,
          .width = size,
          .bottom = place.z - size / 2,
          .top = place.z + size / 2,
          .material = material,
          .glow = 2.5};
}

}  // namespace

void showFigures(Scene& scene, const Game& game, const Level& level, double fraction) {
  if (!level.adventure) return;
  for (const Creature& creature : game.creatures) {
    const Breed& breed = breedOf(creature, level);
    const glm::dvec3 feet = glm::mix(creature.before, creature.feet, fraction);
    const int frame = frameOf(creature, breed, game.secondsSince(creature.since, fraction));
    scene.add(level, {.centre = feet,
                      .width = breed.size,
                      .bottom = feet.z,
                      .top = feet.z + breed.size,
                      .material = breed.sheet.first + frame,
                      .glow = breed.glow,
                      .facing = creature.isAlive() ? creature.facing : glm::dvec2(0)});
  }
  for (const Missile& missile : game.missiles) {
    const Breed& breed = level.breeds()[missile.breed];
    const glm::dvec3 place = missile.course.at((fraction - 1) * strideOf(missile));
    scene.add(level, glowingAt(place, 0.2 + 0.15 * breed.size, breed.missile.value_or(0)));
  }
  const Stills& frames = level.adventure->spark;
  for (const Spark& spark : game.sparks) {
    const auto frame =
        static_cast<int>((game.steps - 1 - spark.struckAt) * frames.count / kStepsOfSpark);
    scene.add(level, glowingAt(spark.place, 0.36, frames.first + frame));
  }
}

double flashOf(const Game& game, double fraction) {
  if (game.ending != Ending::None) return 0;
  return std::max(1 - game.secondsSince(game.vitals.firedAt, fraction) / kFlashSeconds, 0.0);
}

}  // namespace cub

#include "game/vitals.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kGrasp = 0.6;
constexpr int kStepsBetweenBurns = 30;

void remove(Game& game, const Level& level, glm::ivec2 cell) {
  game.vacate(level, cell);
  game.collection.push_back(cell);
}

/// What would all be wasted is left for later.
void pickUp(Game& game, const Level& level, glm::ivec2 cell) {
  const CellType& type = game.types.typeAt(level, cell);
  if (type.shape != Shape::Collectible ||
      glm::distance(centreOf(cell), game.pose.position) > kGrasp)
    return;
  const Panel& item = type.panels.front();
  if (game.feet > item.top || game.pose.eyeHeight < item.bottom) return;
  const Effect& effect = type.effect;
  Vitals& vitals = game.vitals;
  const int health = std::min(effect.health, kFullHealth - vitals.health);
  const int ammo = std::min(effect.ammo, kMostAmmo - vitals.ammo);
  if (health == 0 && ammo == 0 && effect.key.empty() && !effect.isTreasure()) return;
  vitals.health += health;
  vitals.ammo += ammo;
  Cue cue = health > 0 ? Cue::Health : Cue::Ammo;
  if (!effect.key.empty()) cue = Cue::Key;
  game.events.push_back({effect.isTreasure() ? Cue::Treasure : cue});
  remove(game, level, cell);
}

void burn(Game& game, const Level& level, const CellType& type) {
  const double top = type.shape == Shape::Trap ? type.panels.front().top : type.floor;
  if (game.feet > top || game.steps - game.vitals.burntAt < kStepsBetweenBurns ||
      !isHarming(level, type, static_cast<double>(game.steps) * kStepSeconds))
    return;
  game.vitals.burntAt = game.steps;
  hurt(game, type.effect.harm, {0, 0});
}

void openExits(Game& game, const Level& level, const Adventure& adventure) {
  const auto guards = [&](const Creature& creature) {
    return creature.isAlive() && adventure.breeds[creature.breed].guardsExits;
  };
  if (adventure.shutExits.empty() ||
      game.types.typeAt(level, adventure.shutExits[0]).shape != Shape::ShutExit ||
      std::ranges::any_of(game.creatures, guards))
    return;
  for (const glm::ivec2 exit : adventure.shutExits) game.vacate(level, exit);
  game.events.push_back({Cue::Gate});
}

}  // namespace

void hurt(Game& game, int damage, glm::dvec2 from) {
  if (damage == 0 || game.vitals.health == 0) return;
  game.vitals.health = std::max(game.vitals.health - damage, 0);
  game.vitals.hurtAt = game.steps;
  game.vitals.hurtFrom = from;
  game.events.push_back({Cue::Hurt});
}

bool hasKey(const Game& game, const Level& level, std::string_view key) {
  return key.empty() || std::ranges::any_of(game.collection, [&](glm::ivec2 cell) {
           return level.typeAt(cell).effect.key == key;
         });
}

bool isHarming(const Level& level, const CellType& type, double seconds) {
  if (type.shape != Shape::Trap) return type.effect.harm > 0;
  const Material& material = level.materials[type.panels.front().material];
  const auto frames = static_cast<double>(material.frames.size());
  return material.framesPerSecond == 0 ||
         std::fmod(seconds * material.framesPerSecond, frames) >= std::floor(frames / 2);
}

void stepVitals(Game& game, const Level& level) {
  if (!level.adventure) return;
  const glm::ivec2 cell = cellOf(game.pose.position);
  const CellType& here = game.types.typeAt(level, cell);
  burn(game, level, here);
  if (game.vitals.health == 0) {
    game.ending = Ending::Lost;
    return;
  }
  forEachCell(cell - 1, cell + 1, [&](glm::ivec2 near) { pickUp(game, level, near); });
  openExits(game, level, *level.adventure);
  if (here.shape == Shape::Exit) game.ending = Ending::Won;
}

void carryVitalsOver(Game& game, const Level& level, const Game& earlier) {
  if (!level.adventure) return;
  if (earlier.vitals.health > 0) game.vitals.health = earlier.vitals.health;
  // Until it has changed, the level's own figure counts, which its author may just have edited.
  if (earlier.vitals.firedAt != kLongAgo || !earlier.collection.empty())
    game.vitals.ammo = earlier.vitals.ammo;
  for (const glm::ivec2 cell : earlier.collection) {
    if (level.cells.contains(cell) && level.typeAt(cell).shape == Shape::Collectible)
      remove(game, level, cell);
  }
}

}  // namespace cub

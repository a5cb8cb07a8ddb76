#include "game/simulation/items.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

void collect(Game& game, const Level& level, glm::ivec2 cell) {
  game.vacate(level, cell);
  game.collection.push_back(cell);
}

bool isWithinReach(const Player& player, glm::ivec2 cell, const Panel& item, double radius) {
  return glm::distance(centreOf(cell), player.pose.position) <= radius && player.feet <= item.top &&
         player.pose.eyeHeight >= item.bottom;
}

/// An item that would be wholly wasted is left for later.
void pickUp(Game& game, const Level& level, glm::ivec2 cell) {
  const CellType& type = game.types.typeAt(level, cell);
  const std::optional<double> radius = level.rules.pickupRadius;
  if (type.shape != Shape::Collectible ||
      (radius && !isWithinReach(game.player, cell, type.panels.front(), *radius)))
    return;
  const Effect& effect = type.effect;
  Player& player = game.player;
  const int health = std::min(effect.health, kFullHealth - player.health);
  const int ammo = std::min(effect.ammo, kMostAmmo - player.ammo);
  if (health == 0 && ammo == 0 && effect.key.empty() && !effect.isTreasure()) return;
  player.health += health;
  player.ammo += ammo;
  Cue cue = health > 0 ? Cue::Health : Cue::Ammo;
  if (!effect.key.empty()) cue = Cue::Key;
  game.events.push_back({effect.isTreasure() ? Cue::Treasure : cue});
  collect(game, level, cell);
}

}  // namespace

bool hasKey(const Game& game, const Level& level, std::string_view key) {
  return key.empty() || std::ranges::any_of(game.collection, [&](glm::ivec2 cell) {
           return level.typeAt(cell).effect.key == key;
         });
}

void pickUpItems(Game& game, const Level& level) {
  const glm::ivec2 cell = cellOf(game.player.pose.position);
  const int around = level.rules.pickupRadius ? 1 : 0;
  forEachCell(cell - around, cell + around, [&](glm::ivec2 near) { pickUp(game, level, near); });
}

void carryItemsOver(Game& game, const Level& level, const Game& earlier) {
  for (const glm::ivec2 cell : earlier.collection) {
    if (level.has(Shape::Collectible, cell)) collect(game, level, cell);
  }
}

}  // namespace cub

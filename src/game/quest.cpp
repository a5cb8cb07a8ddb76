#include "game/quest.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace cub {
namespace {

constexpr double kEnemySpeed = 2;  // Cells a second.
constexpr double kContact = 0.6;   // Over half a cell, so that no hop can pass through an enemy.

void collect(Game& game, const Level& level, const Quest& quest, glm::ivec2 cell) {
  if (game.types.typeAt(level, cell).shape != Shape::Collectible) return;
  game.vacate(level, cell);
  game.collection.push_back(cell);
  game.events.push_back({Cue::Treasure});
  if (std::ssize(game.collection) < quest.collectibles) return;
  for (const glm::ivec2 exit : quest.exits) game.vacate(level, exit);
  game.events.push_back({Cue::Gate});
}

bool touches(const Patrol& patrol, glm::dvec2 player, double seconds) {
  const int across = patrol.way.x == 0 ? 0 : 1;
  return std::abs(centreOf(patrol.from)[across] - player[across]) < kContact &&
         glm::distance(placeOnPatrol(patrol, seconds), player) < kContact;
}

}  // namespace

bool barsTheWay(const Level& level, const CellType& type) {
  return type.shape == Shape::ShutExit && (!level.quest || level.quest->shutExitsAreSolid);
}

glm::dvec2 placeOnPatrol(const Patrol& patrol, double seconds) {
  if (patrol.length == 0) return centreOf(patrol.from);
  const double along =
      std::abs(std::remainder(patrol.start + kEnemySpeed * seconds, 2.0 * patrol.length));
  return centreOf(patrol.from) + glm::dvec2(patrol.way) * along;
}

void stepQuest(Game& game, const Level& level) {
  if (!level.quest) return;
  const glm::dvec2 player = game.pose.position;
  collect(game, level, *level.quest, cellOf(player));
  const double seconds = static_cast<double>(game.steps) * kStepSeconds;
  if (game.types.typeAt(level, cellOf(player)).shape == Shape::Exit) {
    game.ending = Ending::Won;
  } else if (std::ranges::any_of(level.quest->patrols, [&](const Patrol& patrol) {
               return touches(patrol, player, seconds);
             })) {
    game.ending = Ending::Lost;
  }
}

void carryQuestOver(Game& game, const Level& level, const Game& earlier) {
  if (!level.quest) return;
  for (const glm::ivec2 cell : earlier.collection) {
    if (level.cells.contains(cell)) collect(game, level, *level.quest, cell);
  }
}

void showEnemies(Scene& scene, const Level& level, double seconds) {
  if (!level.quest) return;
  Panel enemy = level.quest->enemy;
  for (const Patrol& patrol : level.quest->patrols) {
    enemy.centre = placeOnPatrol(patrol, seconds);
    scene.add(level, enemy);
  }
}

}  // namespace cub

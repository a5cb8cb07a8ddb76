#include "game/simulation/carry_over.hpp"

#include <algorithm>
#include <utility>

#include "game/simulation/collision.hpp"
#include "game/simulation/doors.hpp"
#include "game/simulation/enemies.hpp"
#include "game/simulation/exits.hpp"
#include "game/simulation/game.hpp"
#include "game/simulation/items.hpp"
#include "game/simulation/push_walls.hpp"

namespace cub {
namespace {

/// With every place moved to where an edit has put it, and without what the edit removed.
Game realigned(const Game& game, const Alignment& edit) {
  Game moved = game;
  moved.player.pose.position = edit.pointAfter(game.player.pose.position);
  moved.collection.clear();
  moved.enemies.clear();
  for (const glm::ivec2 cell : game.collection) {
    if (const auto after = edit.cellAfter(cell)) moved.collection.push_back(*after);
  }
  for (Enemy enemy : game.enemies) {
    const auto home = edit.cellAfter(enemy.home);
    if (!home) continue;
    enemy.home = *home;
    enemy.feet = enemy.before = {edit.pointAfter(enemy.feet), enemy.feet.z};
    moved.enemies.push_back(enemy);
  }
  const auto moveKeys = [&](auto& byCell) {
    for (const auto& [cell, value] : std::exchange(byCell, {})) {
      if (const auto after = edit.cellAfter(cell)) byCell.emplace(*after, value);
    }
  };
  moveKeys(moved.doors);
  moveKeys(moved.pushWalls);
  return moved;
}

}  // namespace

Game carryOver(const Game& played, const Level& level, const Alignment& edit) {
  const Game earlier = realigned(played, edit);
  Game game = startGame(level);
  game.steps = earlier.steps;
  game.moves = earlier.moves;

  if (earlier.player.health > 0) game.player.health = earlier.player.health;
  // Until it has changed, the level's own figure counts, which its author may just have edited.
  if (earlier.player.firedAt != kLongAgo || !earlier.collection.empty())
    game.player.ammo = earlier.player.ammo;
  carryItemsOver(game, level, earlier);
  carryDoorsOver(game, level, earlier);
  carryPushWallsOver(game, level, earlier);
  carryEnemiesOver(game, level, earlier);
  openExits(game, level);
  const auto standAt = [&](const Pose& pose) {
    if (!level.contains(pose.position) || game.types.typeAt(level, cellOf(pose.position)).isBlock())
      return false;
    const Game placed =
        startGame(level, {pose.position, pose.heading, pose.pitch, level.start.eyeHeight});
    game.player.pose = placed.player.pose;
    game.player.feet =
        std::max(placed.player.feet,
                 std::min(earlier.player.feet, headroomAt(game, level, pose.position).floor));
    game.player.pose.eyeHeight += game.player.feet - placed.player.feet;
    const std::optional<glm::dvec2> clear = standClear(game, level, pose.position);
    game.player.pose.position = clear.value_or(pose.position);
    return clear.has_value();
  };
  // The start itself may be under a push wall by now.
  return standAt(earlier.player.pose) || standAt(level.start) ? game : startGame(level);
}

}  // namespace cub

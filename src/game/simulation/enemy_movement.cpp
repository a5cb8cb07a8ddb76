#include "game/simulation/enemy_movement.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "game/simulation/doors.hpp"
#include "game/simulation/enemies.hpp"
#include "game/simulation/obstacles.hpp"
#include "game/simulation/push_walls.hpp"
#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kLeastHeadroom = 0.75;
constexpr double kWidestBody = 0.42;  // Against walls, so that the largest fit a corridor.
constexpr double kClimbSpeed = 3;

/// Whether a body fits at a place. It pushes at any door that it touches.
bool fitsAt(const Enemy& enemy, Game& game, const Level& level, glm::dvec2 place, double radius) {
  const CellType& here = level.typeAt(cellOf(enemy.feet));
  // One that starts under too low a roof is not held there by it.
  const double stature = std::min(typeOf(enemy, level).size, here.ceiling - here.floor);
  bool fits = true;
  forEachCell(cellOf(place - radius), cellOf(place + radius), [&](glm::ivec2 cell) {
    const CellType& type = level.typeAt(cell);
    const std::optional<glm::ivec2> reached = cellEntered(game, level, cell, here.floor);
    if (!reached || type.ceiling - type.floor < stature) {
      fits = false;
    } else if (level.typeAt(*reached).shape == Shape::Door) {
      if (enemy.state != EnemyState::Waiting) holdOpen(game, *reached);
      const auto door = game.doors.find(*reached);
      fits = fits && door != game.doors.end() && door->second.open.now >= kPassableOpening;
    }
  });
  return fits;
}

void crossPortal(Enemy& enemy, const Level& level) {
  const glm::ivec2 cell = cellOf(enemy.feet);
  if (level.typeAt(cell).shape != Shape::Portal) return;
  const Portal& portal = level.typeAt(cell).portal;
  enemy.feet = {portal.landing(cell, enemy.feet), enemy.feet.z + portal.rise};
  enemy.before = enemy.feet;
  enemy.facing = portal.turned(enemy.facing);
}

}  // namespace

bool enemyCanEnter(const Game& game, const Level& level, glm::ivec2 cell, double floor) {
  const CellType& type = game.types.typeAt(level, cell);
  const bool isLocked =
      type.shape == Shape::Door && !type.effect.key.empty() && !game.doors.contains(cell);
  return canOccupy(game, level, {kLeastHeadroom, floor + kHighestStep, floor - kHighestStep},
                   cell) &&
         type.effect.harm == 0 && !isLocked && !isInPathOfPushWall(game, cell);
}

std::optional<glm::ivec2> cellEntered(const Game& game, const Level& level, glm::ivec2 cell,
                                      double floor) {
  if (const CellType& type = level.typeAt(cell); type.shape == Shape::Portal) {
    cell = type.portal.exit;
    floor += type.portal.rise;
  }
  return enemyCanEnter(game, level, cell, floor) ? std::optional(cell) : std::nullopt;
}

void moveEnemy(Enemy& enemy, Game& game, const Level& level, glm::dvec2 motion) {
  const double radius = typeOf(enemy, level).radius();
  const double body = std::min(radius, kWidestBody);
  // Caught astride something, it may go anywhere that its middle can.
  const double width = fitsAt(enemy, game, level, enemy.feet, body) ? body : 0;
  const auto toPlayer = [&](glm::dvec2 from) {
    return glm::distance(from, game.player.pose.position);
  };
  for (int axis = 0; axis < 2; ++axis) {
    glm::dvec2 next = enemy.feet;
    next[axis] += motion[axis];
    const bool bumps =
        toPlayer(next) < std::min(toPlayer(enemy.feet), radius + level.playerRadius + 0.01);
    if (motion[axis] == 0 || bumps || !fitsAt(enemy, game, level, next, width)) continue;
    enemy.feet[axis] = next[axis];
    crossPortal(enemy, level);
  }
  const double pace = kClimbSpeed * kStepSeconds;
  enemy.feet.z =
      std::clamp(level.typeAt(cellOf(enemy.feet)).floor, enemy.feet.z - pace, enemy.feet.z + pace);
}

}  // namespace cub

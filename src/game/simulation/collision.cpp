#include "game/simulation/collision.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "game/simulation/enemies.hpp"
#include "world/level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kTouching = 1e-9;  // An overlap this slight is rounding.
constexpr int kMostPushes = 4;

/// A step up needs ground to push from, or a jump. One who walks off an edge just falls.
Body bodyOf(const Game& game, double feet, double ground) {
  // A maze may put the eye closer to its ceiling than a head allows.
  return {.stature = std::min(statureOf(game), 0.999),
          .highestFloor = game.player.isJumping
                              ? feet + kHighestStep
                              : std::max(feet, std::min(feet, ground) + kHighestStep),
          .feet = feet};
}

bool isSolid(const CellType& type) {
  return type.isBlock() && type.shape != Shape::Portal;
}

/// Calls `visit` with each cell that the player's disc may overlap.
template <typename Visit>
void forCellsNear(const Level& level, glm::dvec2 position, Visit visit) {
  const glm::ivec2 first = glm::max(cellOf(position - level.playerRadius / level.cellSize), 0);
  const glm::ivec2 last =
      glm::min(cellOf(position + level.playerRadius / level.cellSize), level.cells.size() - 1);
  forEachCell(first, last, visit);
}

/// Along which one walks into it.
int axisOfPortal(const Level& level, glm::ivec2 cell) {
  const glm::dvec2 east(1, 0);
  return level.isOpen(centreOf(cell) + east) || level.isOpen(centreOf(cell) - east) ? 0 : 1;
}

void forEachObstacleToBody(const Game& game, const Level& level, const Body& body, glm::ivec2 cell,
                           const std::function<void(const Obstacle&)>& visit) {
  const CellType& type = game.types.typeAt(level, cell);
  if (isSolid(type) || !body.fits({type.floor, type.ceiling})) return visit(blockAt(cell));
  if (type.shape != Shape::Portal) return forEachObstacle(game, level, cell, Mover::Body, visit);

  // A portal holds whatever stands in the cell that it leads to.
  const Portal& portal = type.portal;
  if (hasEnemyIn(game, portal.exit)) return visit(blockAt(cell));
  const Portal back{cell, (4 - portal.turns) % 4};
  forEachObstacle(game, level, portal.exit, Mover::Body, [&](const Obstacle& beyond) {
    const glm::dvec2 one = back.carried(portal.exit, beyond.low);
    const glm::dvec2 other = back.carried(portal.exit, beyond.high);
    // A leaf seen edge on bars the whole portal, or one could come out on either side of it.
    const int axis = axisOfPortal(level, cell);
    if (one[axis] != other[axis]) return visit(blockAt(cell));
    visit({glm::min(one, other), glm::max(one, other), beyond.radius});
  });
}

/// Deepest first: the corner of a block in a flat wall must not deflect a player sliding past it.
std::optional<Obstacle> deepestObstacle(const Game& game, const Level& level, const Body& body,
                                        glm::dvec2 position) {
  std::optional<Obstacle> deepest;
  double depth = kTouching;
  const auto weigh = [&](const Obstacle& obstacle) {
    if (obstacle.overlap(level, position) <= depth) return;
    depth = obstacle.overlap(level, position);
    deepest = obstacle;
  };
  forCellsNear(level, position, [&](glm::ivec2 cell) {
    forEachObstacleToBody(game, level, body, cell, std::ref(weigh));
  });
  for (const Enemy& enemy : game.enemies) {
    const glm::dvec2 apart = glm::abs(glm::dvec2(enemy.feet) - position);
    if (std::max(apart.x, apart.y) >= 1 || !enemy.isAlive()) continue;
    const EnemyType& enemyType = typeOf(enemy, level);
    if (game.player.feet >= enemy.feet.z + enemyType.size ||
        game.player.pose.eyeHeight <= enemy.feet.z)
      continue;
    // One who has dropped onto an enemy is not flung off it, which could be through a door.
    const double gap = glm::distance(glm::dvec2(enemy.feet), game.player.pose.position);
    weigh({enemy.feet, enemy.feet,
           std::min(enemyType.radius(), gap - level.playerRadius + kTouching)});
  }
  return deepest;
}

std::optional<glm::dvec2> pushedClear(const Game& game, const Level& level, const Body& body,
                                      glm::dvec2 position) {
  for (int pushes = 0; pushes <= kMostPushes && level.contains(position); ++pushes) {
    const std::optional<Obstacle> obstacle = deepestObstacle(game, level, body, position);
    if (!obstacle)
      return body.fits(headroomAt(game, level, position)) ? std::optional(position) : std::nullopt;
    const glm::dvec2 nearest = glm::clamp(position, obstacle->low, obstacle->high);
    if (nearest == position) break;
    position = nearest + (position - nearest) / glm::length((position - nearest) * level.cellSize) *
                             (level.playerRadius + obstacle->radius);
  }
  return std::nullopt;
}

}  // namespace

Headroom headroomAt(const Game& game, const Level& level, glm::dvec2 position) {
  const CellType& here = game.types.typeAt(level, cellOf(position));
  Headroom room{here.floor, here.ceiling};
  forCellsNear(level, position, [&](glm::ivec2 cell) {
    const CellType& type = game.types.typeAt(level, cell);
    if (isSolid(type) || blockAt(cell).overlap(level, position) <= kTouching) return;
    room = {std::max(room.floor, type.floor), std::min(room.ceiling, type.ceiling)};
  });
  return room;
}

double statureOf(const Game& game) {
  return game.player.pose.eyeHeight - game.player.feet + kAboveTheEye;
}

std::optional<glm::dvec2> standClear(const Game& game, const Level& level, glm::dvec2 position) {
  return pushedClear(game, level, bodyOf(game, game.player.feet, game.player.feet), position);
}

glm::dvec2 slide(const Game& game, const Level& level, glm::dvec2 motion) {
  // In strides shorter than the radius, the centre never reaches a wall, let alone passes it.
  const double strides = std::ceil(glm::length(motion) / (level.playerRadius / 2));
  glm::dvec2 position = game.player.pose.position;
  const Body body = bodyOf(game, game.player.feet, headroomAt(game, level, position).floor);
  for (int i = 0; i < strides; ++i)
    position = pushedClear(game, level, body, position + motion / level.cellSize / strides)
                   .value_or(position);
  return position;
}

bool canWalkToNextCell(const Game& game, const Level& level, int side) {
  constexpr int kMostStrides = 32;
  glm::dvec2 position = game.player.pose.position;
  const glm::dvec2 target = centreOf(cellOf(position) + kNeighbours[side]);
  if (level.typeAt(cellOf(position)).hasThinWall(side)) return false;
  // A maze's cells may be vast, but have nothing in them for a long stride to skip.
  const double pace =
      std::max(level.playerRadius / 2, glm::length(level.cellSize) * 2 / kMostStrides);
  for (int i = 0; i < kMostStrides; ++i) {
    // It takes no time, so the feet follow the ground at once.
    const double ground = headroomAt(game, level, position).floor;
    const Body body = bodyOf(game, game.player.isJumping ? game.player.feet : ground, ground);
    const double left = glm::length((target - position) * level.cellSize);
    if (left <= pace) {
      Body arriving = body;
      arriving.feet = game.player.feet;
      return pushedClear(game, level, body, target) == target &&
             pushedClear(game, level, arriving, target) == target;
    }
    position =
        pushedClear(game, level, body, glm::mix(position, target, pace / left)).value_or(position);
  }
  return false;
}

}  // namespace cub

#include "game/collision.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "game/creatures.hpp"
#include "level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kTouching = 1e-9;  // An overlap this slight is rounding.
constexpr int kMostPushes = 4;

/// The heights that decide which cells the player fits in.
struct Stance {
  double feet;
  double stature;
  double highestFloor;  ///< That the player can get onto.

  bool fits(Headroom room) const {
    return room.floor <= highestFloor &&
           std::max(room.floor, feet) + stature <= room.ceiling + 1e-6;
  }
};

/// A step up needs ground to push from, or a jump. One who walks off an edge just falls.
Stance stanceOf(const Game& game, double feet, double ground) {
  // A maze may put the eye closer to its ceiling than a head allows.
  return {
      feet, std::min(statureOf(game), 0.999),
      game.isJumping ? feet + kHighestStep : std::max(feet, std::min(feet, ground) + kHighestStep)};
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

void forEachObstacleToBody(const Game& game, const Level& level, const Stance& stance,
                           glm::ivec2 cell, const std::function<void(const Obstacle&)>& visit) {
  const CellType& type = game.types.typeAt(level, cell);
  if (isSolid(type) || !stance.fits({type.floor, type.ceiling})) return visit(blockAt(cell));
  if (type.shape != Shape::Portal) return forEachObstacle(game, level, cell, Mover::Body, visit);

  // A portal holds whatever stands in the cell that it leads to.
  const Portal& portal = type.portal;
  if (hasCreatureIn(game, portal.exit)) return visit(blockAt(cell));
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
std::optional<Obstacle> deepestObstacle(const Game& game, const Level& level, const Stance& stance,
                                        glm::dvec2 position) {
  std::optional<Obstacle> deepest;
  double depth = kTouching;
  const auto weigh = [&](const Obstacle& obstacle) {
    if (obstacle.overlap(level, position) <= depth) return;
    depth = obstacle.overlap(level, position);
    deepest = obstacle;
  };
  forCellsNear(level, position, [&](glm::ivec2 cell) {
    forEachObstacleToBody(game, level, stance, cell, std::ref(weigh));
  });
  for (const Creature& creature : game.creatures) {
    const glm::dvec2 apart = glm::abs(glm::dvec2(creature.feet) - position);
    if (std::max(apart.x, apart.y) >= 1 || !creature.isAlive()) continue;
    const Breed& breed = breedOf(creature, level);
    if (game.feet >= creature.feet.z + breed.size || game.pose.eyeHeight <= creature.feet.z)
      continue;
    // One who has dropped onto an enemy is not flung off it, which could be through a door.
    const double gap = glm::distance(glm::dvec2(creature.feet), game.pose.position);
    weigh({creature.feet, creature.feet,
           std::min(breed.radius(), gap - level.playerRadius + kTouching)});
  }
  return deepest;
}

std::optional<glm::dvec2> pushedClear(const Game& game, const Level& level, const Stance& stance,
                                      glm::dvec2 position) {
  for (int pushes = 0; pushes <= kMostPushes && level.contains(position); ++pushes) {
    const std::optional<Obstacle> obstacle = deepestObstacle(game, level, stance, position);
    if (!obstacle)
      return stance.fits(headroomAt(game, level, position)) ? std::optional(position)
                                                            : std::nullopt;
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
  return game.pose.eyeHeight - game.feet + kAboveTheEye;
}

std::optional<glm::dvec2> standClear(const Game& game, const Level& level, glm::dvec2 position) {
  return pushedClear(game, level, stanceOf(game, game.feet, game.feet), position);
}

glm::dvec2 slide(const Game& game, const Level& level, glm::dvec2 motion) {
  // In strides shorter than the radius, the centre never reaches a wall, let alone passes it.
  const double strides = std::ceil(glm::length(motion) / (level.playerRadius / 2));
  glm::dvec2 position = game.pose.position;
  const Stance stance = stanceOf(game, game.feet, headroomAt(game, level, position).floor);
  for (int i = 0; i < strides; ++i)
    position = pushedClear(game, level, stance, position + motion / level.cellSize / strides)
                   .value_or(position);
  return position;
}

bool canWalkToNextCell(const Game& game, const Level& level, int side) {
  constexpr int kMostStrides = 32;
  glm::dvec2 position = game.pose.position;
  const glm::dvec2 target = centreOf(cellOf(position) + kNeighbours[side]);
  if (level.typeAt(cellOf(position)).hasThinWall(side)) return false;
  // A maze's cells may be vast, but have nothing in them for a long stride to skip.
  const double pace =
      std::max(level.playerRadius / 2, glm::length(level.cellSize) * 2 / kMostStrides);
  for (int i = 0; i < kMostStrides; ++i) {
    // It takes no time, so the feet follow the ground at once.
    const double ground = headroomAt(game, level, position).floor;
    const Stance stance = stanceOf(game, game.isJumping ? game.feet : ground, ground);
    const double left = glm::length((target - position) * level.cellSize);
    if (left <= pace) {
      return pushedClear(game, level, stance, target) == target &&
             pushedClear(game, level, {game.feet, stance.stature, stance.highestFloor}, target) ==
                 target;
    }
    position = pushedClear(game, level, stance, glm::mix(position, target, pace / left))
                   .value_or(position);
  }
  return false;
}

}  // namespace cub

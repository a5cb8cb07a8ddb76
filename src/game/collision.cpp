#include "game/collision.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "game/creatures.hpp"
#include "game/quest.hpp"
#include "level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kTouching = 1e-9;  // An overlap this slight is rounding.
constexpr int kMostPushes = 4;

bool isSolid(const CellType& type) {
  return type.isBlock() && type.shape != Shape::Portal;
}

bool fits(const Game& game, Headroom room) {
  // A maze may put the eye closer to its ceiling than a head allows.
  const double stature = std::min(statureOf(game), 0.999);
  return room.floor <= game.feet + kHighestStep &&
         std::max(room.floor, game.feet) + stature <= room.ceiling + 1e-6;
}

/// Calls `visit` with each cell that the player's disc may overlap.
template <typename Visit>
void forCellsNear(const Level& level, glm::dvec2 position, Visit visit) {
  const glm::ivec2 first = glm::max(cellOf(position - level.playerRadius / level.cellSize), 0);
  const glm::ivec2 last =
      glm::min(cellOf(position + level.playerRadius / level.cellSize), level.cells.size() - 1);
  forEachCell(first, last, visit);
}

/// For someone who comes out of a portal.
bool hasRoom(const Game& game, const Level& level, glm::ivec2 cell) {
  return !barsTheWay(level, game.types.typeAt(level, cell)) && !hasCreatureIn(game, cell);
}

std::optional<Obstacle> obstacleIn(const Game& game, const Level& level, glm::ivec2 cell) {
  const CellType& type = game.types.typeAt(level, cell);
  if (isSolid(type) || barsTheWay(level, type) || !fits(game, {type.floor, type.ceiling}))
    return blockAt(cell);
  if (type.shape == Shape::Portal && !hasRoom(game, level, type.portal.exit)) return blockAt(cell);
  if (const auto door = game.doors.find(cell); door != game.doors.end()) {
    const double open = door->second.open.now;
    return leafOf(level, cell, open < kPassableOpening ? 0 : open);
  }
  if (type.shape == Shape::Door || type.shape == Shape::Pane) return leafOf(level, cell, 0);
  if (type.solidRadius > 0) return Obstacle{centreOf(cell), centreOf(cell), type.solidRadius};
  return std::nullopt;
}

/// Deepest first: the corner of a block in a flat wall must not deflect a player sliding past it.
std::optional<Obstacle> deepestObstacle(const Game& game, const Level& level, glm::dvec2 position) {
  std::optional<Obstacle> deepest;
  double depth = kTouching;
  const auto consider = [&](const std::optional<Obstacle>& obstacle) {
    if (!obstacle || obstacle->overlap(level, position) <= depth) return;
    depth = obstacle->overlap(level, position);
    deepest = obstacle;
  };
  forCellsNear(level, position, [&](glm::ivec2 cell) {
    consider(obstacleIn(game, level, cell));
    for (int side = 0; side < 4; ++side) {
      if (!level.typeAt(cell).hasThinWall(side)) continue;
      consider(Obstacle{cell + glm::max(kNeighbours[side], 0),
                        cell + 1 + glm::min(kNeighbours[side], 0)});
    }
  });
  for (const auto& [from, secret] : game.secrets) {
    consider(blockAt(glm::dvec2(from) + glm::dvec2(secret.way) * secret.moved.now));
  }
  for (const Creature& creature : game.creatures) {
    const glm::dvec2 apart = glm::abs(glm::dvec2(creature.feet) - position);
    if (std::max(apart.x, apart.y) >= 1 || !creature.isAlive()) continue;
    const Breed& breed = breedOf(creature, level);
    if (game.feet < creature.feet.z + breed.size && game.pose.eyeHeight > creature.feet.z)
      consider(Obstacle{creature.feet, creature.feet, breed.radius()});
  }
  return deepest;
}

}  // namespace

double Obstacle::overlap(const Level& level, glm::dvec2 position) const {
  return level.playerRadius + radius -
         glm::length((position - glm::clamp(position, low, high)) * level.cellSize);
}

Obstacle leafOf(const Level& level, glm::ivec2 cell, double open) {
  const glm::dvec2 slide = level.typeAt(cell).panels.front().along;
  const glm::dvec2 hinge = centreOf(cell) + slide * 0.5;
  const glm::dvec2 edge = hinge - slide * (1 - open);
  return {glm::min(hinge, edge), glm::max(hinge, edge)};
}

Obstacle blockAt(glm::dvec2 corner) {
  return {corner, corner + 1.0};
}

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
  for (int pushes = 0; pushes <= kMostPushes; ++pushes) {
    const std::optional<Obstacle> obstacle = deepestObstacle(game, level, position);
    if (!obstacle)
      return fits(game, headroomAt(game, level, position)) ? std::optional(position) : std::nullopt;
    const glm::dvec2 nearest = glm::clamp(position, obstacle->low, obstacle->high);
    if (nearest == position) break;
    position = nearest + (position - nearest) / glm::length((position - nearest) * level.cellSize) *
                             (level.playerRadius + obstacle->radius);
  }
  return std::nullopt;
}

glm::dvec2 slide(const Game& game, const Level& level, glm::dvec2 motion) {
  // In strides shorter than the radius, the centre never reaches a wall, let alone passes it.
  const int strides = static_cast<int>(std::ceil(glm::length(motion) / (level.playerRadius / 2)));
  glm::dvec2 position = game.pose.position;
  for (int i = 0; i < strides; ++i) {
    position =
        standClear(game, level, position + motion / level.cellSize / static_cast<double>(strides))
            .value_or(position);
  }
  return position;
}

}  // namespace cub

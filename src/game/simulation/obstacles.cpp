#include "game/simulation/obstacles.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "game/simulation/exits.hpp"

namespace cub {
namespace {

std::optional<Obstacle> fixedObstacle(const Game& game, const Level& level, glm::ivec2 cell,
                                      Mover mover) {
  const CellType& type = level.typeAt(cell);
  switch (type.shape) {
    case Shape::Door: {
      const auto door = game.doors.find(cell);
      const double open = door == game.doors.end() ? 0 : door->second.open.now;
      if (open == 1) return std::nullopt;
      return leafOf(level, cell, mover == Mover::Body && open < kPassableOpening ? 0 : open);
    }
    case Shape::Pane:
      if (mover > (type.panels.front().isGlass ? Mover::Shot : Mover::Hand)) return std::nullopt;
      return leafOf(level, cell, 0);
    case Shape::ShutExit:
      if (mover > Mover::Hand || !barsTheWay(level, game.types.typeAt(level, cell)))
        return std::nullopt;
      return blockAt(cell);
    default:
      if (type.solidRadius == 0) return std::nullopt;
      return Obstacle{centreOf(cell), centreOf(cell), type.solidRadius, &type.panels.front()};
  }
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

bool Body::fits(Headroom room) const {
  return room.floor <= highestFloor && room.floor >= lowestFloor &&
         std::max(room.floor, feet) + stature <= room.ceiling + 1e-6;
}

bool canOccupy(const Game& game, const Level& level, const Body& body, glm::ivec2 cell) {
  const CellType& type = game.types.typeAt(level, cell);
  return !type.isBlock() && body.fits({type.floor, type.ceiling}) &&
         (type.shape == Shape::Door || !fixedObstacle(game, level, cell, Mover::Body));
}

void forEachObstacle(const Game& game, const Level& level, glm::ivec2 cell, Mover mover,
                     const std::function<void(const Obstacle&)>& visit) {
  if (const auto fixed = fixedObstacle(game, level, cell, mover)) visit(*fixed);
  for (int side = 0; side < 4; ++side) {
    if (!level.typeAt(cell).hasThinWall(side)) continue;
    visit({cell + glm::max(kNeighbours[side], 0), cell + 1 + glm::min(kNeighbours[side], 0)});
  }
  for (const auto& [from, wall] : game.pushWalls) {
    if (wall.hasArrived()) continue;  // It is a block again.
    const glm::dvec2 corner = wall.corner(from, wall.moved.now);
    const glm::dvec2 apart = glm::abs(corner - glm::dvec2(cell));
    if (apart.x < 1 && apart.y < 1) visit(blockAt(corner));
  }
}

}  // namespace cub

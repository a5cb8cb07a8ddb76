#include "route.hpp"

#include <algorithm>
#include <deque>

#include "game/simulation/items.hpp"
#include "game/simulation/obstacles.hpp"
#include "game/simulation/push_walls.hpp"

namespace cub::walkthrough {
namespace {

constexpr double kHighestJump = 0.5;

/// A trap can be timed, but a harmful floor is to be kept off.
bool isWorthEntering(const Game& game, const Level& level, glm::ivec2 cell) {
  const CellType& type = game.types.typeAt(level, cell);
  return (type.effect.harm == 0 || type.shape == Shape::Trap) &&
         (type.shape != Shape::Door || hasKey(game, level, type.effect.key));
}

std::optional<Move> moveFrom(const Game& game, const Level& level, glm::ivec2 cell, glm::ivec2 way,
                             int cells) {
  const CellType& next = game.types.typeAt(level, cell + way);
  if (cells == 1 && next.shape == Shape::Portal) return Move{cell, way, 1, false, next.portal.exit};
  const double floor = level.typeAt(cell).floor;
  if (cells == 2 && (next.isBlock() || next.floor >= floor - 0.1)) return std::nullopt;
  const glm::ivec2 to = cell + way * cells;
  const double rise = level.typeAt(to).floor - floor;
  const Body body{level.start.eyeHeight, floor + kHighestJump};
  const bool pushes = cells == 1 && rise <= kHighestJump && isUnpushedWall(game, level, to);
  if (!pushes && !(canOccupy(game, level, body, to) && isWorthEntering(game, level, to)))
    return std::nullopt;
  return Move{cell, way, cells, cells == 2 || rise > kHighestStep, to};
}

std::vector<Move> traceBack(const CellMap<Move>& arrivals, glm::ivec2 start, glm::ivec2 end) {
  std::vector<Move> route;
  for (; end != start; end = route.back().from) route.push_back(arrivals.at(end));
  std::ranges::reverse(route);
  return route;
}

}  // namespace

std::optional<std::vector<Move>> routeTo(const Game& game, const Level& level,
                                         const std::function<bool(glm::ivec2)>& isWanted) {
  const glm::ivec2 start = cellOf(game.player.pose.position);
  CellMap<Move> arrivals{{start, {}}};
  for (std::deque<glm::ivec2> frontier{start}; !frontier.empty(); frontier.pop_front()) {
    const glm::ivec2 cell = frontier.front();
    if (isWanted(cell)) return traceBack(arrivals, start, cell);
    const Shape shape = game.types.typeAt(level, cell).shape;
    if (shape == Shape::PushWall || shape == Shape::Exit) continue;
    for (const int cells : {1, 2}) {
      for (const glm::ivec2 way : kNeighbours) {
        const std::optional<Move> move = moveFrom(game, level, cell, way, cells);
        if (move && arrivals.try_emplace(move->to, *move).second) frontier.push_back(move->to);
      }
    }
  }
  return std::nullopt;
}

}  // namespace cub::walkthrough

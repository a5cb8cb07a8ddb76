#include "game/simulation/fewest_moves.hpp"

#include <algorithm>

#include "game/simulation/exits.hpp"
#include "world/level/flood.hpp"

namespace cub {
namespace {

constexpr int kMostStops = 15;
constexpr int kUnreachable = 1 << 29;

struct Distances {
  std::vector<int> toStop;
  int toExit = kUnreachable;
};

Distances distancesFrom(const Level& level, glm::ivec2 start, std::span<const glm::ivec2> stops) {
  Distances found{std::vector(stops.size(), kUnreachable)};
  flood(level.cells.size(), start, [&](glm::ivec2 cell, int moves) {
    const CellType& type = level.typeAt(cell);
    if (type.shape == Shape::Collectible)
      found.toStop[std::ranges::find(stops, cell) - stops.begin()] = moves;
    if (type.shape == Shape::ShutExit) found.toExit = std::min(found.toExit, moves);
    return !type.isBlock() && !barsTheWay(level, type);
  });
  return found;
}

}  // namespace

std::optional<int> fewestMoves(const Level& level) {
  if (!level.rules.countsMoves || !level.rules.patrols.empty() ||
      level.rules.itemsToLeave > kMostStops)
    return std::nullopt;
  std::vector<glm::ivec2> stops;
  for (int y = 0; y < level.cells.height(); ++y) {
    for (int x = 0; x < level.cells.width(); ++x) {
      if (level.typeAt({x, y}).shape == Shape::Collectible) stops.emplace_back(x, y);
    }
  }
  const int count = static_cast<int>(stops.size());
  std::vector<Distances> from;
  std::ranges::transform(stops, std::back_inserter(from),
                         [&](glm::ivec2 stop) { return distancesFrom(level, stop, stops); });

  // Held and Karp's method: the fewest moves that take in a set of stops and end on one of them.
  Grid<int> best({count, 1 << count}, kUnreachable);
  const Distances fromStart = distancesFrom(level, cellOf(level.start.position), stops);
  for (int first = 0; first < count; ++first) best[{first, 1 << first}] = fromStart.toStop[first];
  for (int set = 1; set < best.height(); ++set) {
    for (int last = 0; last < count; ++last) {
      for (int next = 0; next < count; ++next) {
        if ((set >> next & 1) != 0) continue;
        int& longer = best[{next, set | 1 << next}];
        longer = std::min(longer, best[{last, set}] + from[last].toStop[next]);
      }
    }
  }
  int fewest = kUnreachable;
  for (int last = 0; last < count; ++last)
    fewest = std::min(fewest, best[{last, best.height() - 1}] + from[last].toExit);
  return fewest;
}

}  // namespace cub

#pragma once

#include <deque>

#include "core/base/grid.hpp"

namespace cub {

/// Calls `visit(cell, moves)` once for each other cell that can be reached, nearest first. It goes
/// on from a cell only if `visit` returns true, which it must not on the grid's edge.
template <typename Visit>
void flood(glm::ivec2 size, glm::ivec2 start, Visit visit) {
  Grid<std::uint8_t> seen(size);
  seen[start] = 1;
  std::deque<std::pair<glm::ivec2, int>> frontier{{start, 0}};
  for (; !frontier.empty(); frontier.pop_front()) {
    const auto [cell, moves] = frontier.front();
    for (const glm::ivec2 way : kNeighbours) {
      if (seen[cell + way] != 0) continue;
      seen[cell + way] = 1;
      if (visit(cell + way, moves + 1)) frontier.emplace_back(cell + way, moves + 1);
    }
  }
}

}  // namespace cub

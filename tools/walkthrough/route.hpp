#pragma once

#include <functional>

#include "game/simulation/state.hpp"

namespace cub::walkthrough {

/// From one cell to the next, or over a gap to the one after.
struct Move {
  glm::ivec2 from;
  glm::ivec2 way;
  int cells = 1;
  bool jumps = false;
  glm::ivec2 to;  ///< Far away, after a portal.
};

/// The fewest moves to a cell that is wanted, if the player can get to one. A push wall can only
/// be the last.
std::optional<std::vector<Move>> routeTo(const Game& game, const Level& level,
                                         const std::function<bool(glm::ivec2)>& isWanted);

}  // namespace cub::walkthrough

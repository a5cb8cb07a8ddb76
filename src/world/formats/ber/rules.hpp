#pragma once

#include "world/formats/map_rows.hpp"

namespace cub {

/// A so_long map that has been read and checked.
struct Board {
  Grid<std::uint8_t> symbols;  ///< Only 0, 1, C and E.
  glm::ivec2 start;
  int collectibles = 0;
  std::vector<glm::ivec2> exits;
  std::vector<glm::ivec2> enemies;
};

/// The board is sound only if `findings` has no faults afterwards.
Board readBoard(std::string_view text, Findings& findings);

}  // namespace cub

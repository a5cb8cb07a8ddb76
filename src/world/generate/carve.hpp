#pragma once

#include "core/base/grid.hpp"
#include "core/base/random.hpp"

namespace cub {

/// For each room, a bit for each side that is open, in the order of kNeighbours.
using Passages = Grid<std::uint8_t>;

/// A maze with exactly one route between any two rooms, by Prim's method.
Passages carveMaze(glm::ivec2 rooms, Random& random);

}  // namespace cub

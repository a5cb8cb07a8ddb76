#pragma once

#include "world/formats/maze/records.hpp"

namespace cub {

/// The coarsest even grid that has every vertex of a maze on one of its crossings. Cells of unequal
/// sizes each cover several of its squares.
struct Lattice {
  glm::dvec2 low;
  glm::dvec2 spacing;
  glm::ivec2 squares;

  glm::ivec2 crossingAt(glm::dvec2 point) const;
};

/// Throws a located Failure for a slanted edge, or if no grid within the limits fits.
Lattice fitLattice(const MazeRecords& maze);

}  // namespace cub

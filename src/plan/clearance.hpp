#pragma once

#include "level/level.hpp"

namespace cub {

/// A fan of rays on the ground, all of which advance along one axis.
struct Wedge {
  int axis = 0;
  int sign = 1;
  double lowSlope = 0;  ///< Cells sideways for each cell of advance.
  double highSlope = 0;
};

/// Knows how far each cell is from the nearest that could stop a ray.
class ClearanceField {
 public:
  explicit ClearanceField(const Level& level);

  /// How far every ray of the wedge can advance along its axis without touching such a cell.
  /// The search starts at `known`, a distance already shown to be clear.
  double clearance(glm::dvec2 eye, const Wedge& wedge, double known = 0) const;

 private:
  Grid<std::uint8_t> distances_;  ///< In king's moves; 0 in an obstacle.
};

}  // namespace cub

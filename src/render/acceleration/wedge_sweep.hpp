#pragma once

#include "render/acceleration/distance_field.hpp"
#include "world/level/cell_walk.hpp"

namespace cub {

/// A fan of rays on the ground, all of which advance along one axis.
struct Wedge {
  int axis = 0;
  int sign = 1;
  double lowSlope = 0;  ///< Cells sideways for each cell of advance.
  double highSlope = 0;
};

/// What wedges from one eye can meet. Distances are advances along a wedge's axis, never
/// overstated, and kNever for something that the wedge passes by.
class WedgeSweep {
 public:
  WedgeSweep(const DistanceField& field, glm::dvec2 eye) : field_(field), eye_(eye) {}

  double distanceToCell(const Wedge& wedge, glm::ivec2 cell) const;
  /// To any cell that the field does not have as empty. The search starts at `known`, a distance
  /// already shown to be clear.
  double clearance(const Wedge& wedge, double known) const;

 private:
  const DistanceField& field_;
  glm::dvec2 eye_;
};

}  // namespace cub

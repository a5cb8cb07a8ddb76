#pragma once

#include "render/acceleration/distance_field.hpp"
#include "world/level/cell_walk.hpp"
#include "world/level/scene.hpp"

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
  WedgeSweep(const Level& level, const DistanceField& field, const Scene& scene, glm::dvec2 eye)
      : level_(level), field_(field), scene_(scene), eye_(eye), hasHeights_(level.hasHeights()) {}

  double distanceToContents(const Wedge& wedge, glm::ivec2 cell) const;

  /// To the contents of any cell that the field knows of. The search starts at `known`, a distance
  /// already shown to be clear.
  double clearance(const Wedge& wedge, double known) const;

  /// Never understated. It is kNever unless blocks are shown to stop the whole wedge before it
  /// meets a panel, and gives up on a long view, whose few pixels are not worth the search.
  double farthestBlock(const Wedge& wedge) const;

 private:
  double distanceToCell(const Wedge& wedge, glm::ivec2 cell) const;
  double distanceToPanel(const Wedge& wedge, glm::ivec2 cell, const Panel& panel) const;

  const Level& level_;
  const DistanceField& field_;
  const Scene& scene_;
  glm::dvec2 eye_;
  bool hasHeights_;
};

}  // namespace cub

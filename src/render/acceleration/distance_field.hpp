#pragma once

#include "world/level/level.hpp"

namespace cub {

/// Knows how far each cell is from the nearest that holds anything.
class DistanceField {
 public:
  explicit DistanceField(const Level& level);

  glm::ivec2 size() const { return distances_.size(); }
  /// In king's moves; 0 in a cell that is not empty.
  int distanceAt(glm::ivec2 cell) const { return distances_[cell]; }

 private:
  Grid<std::uint8_t> distances_;
};

}  // namespace cub

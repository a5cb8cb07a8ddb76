#pragma once

#include <limits>

#include "world/level/layout.hpp"
#include "world/level/pose.hpp"

namespace cub {

constexpr double kNever = std::numeric_limits<double>::infinity();

/// How far along a ray it leaves the span from `low` to `low + 1` on one axis.
inline double distanceToLeave(double origin, double speed, int low) {
  return speed == 0 ? kNever : ((speed > 0 ? low + 1 : low) - origin) / speed;
}

/// The side by which a ray on the ground leaves a cell.
struct Crossing {
  int axis;
  double distance;  ///< In lengths of the ray's direction.
  glm::ivec2 next;
  int side;  ///< As an index into kNeighbours, and so also the face that the ray would see.
};

/// One axis at a time, so that no ray slips between two blocks that meet at a corner.
inline Crossing leave(glm::ivec2 cell, glm::dvec2 origin, glm::dvec2 direction) {
  const glm::dvec2 toSide(distanceToLeave(origin.x, direction.x, cell.x),
                          distanceToLeave(origin.y, direction.y, cell.y));
  const int axis = toSide.x < toSide.y ? 0 : 1;
  cell[axis] += direction[axis] > 0 ? 1 : -1;
  const int side = axis == 0 ? (direction.x > 0 ? kFaceEast : kFaceWest)
                             : (direction.y > 0 ? kFaceSouth : kFaceNorth);
  return {axis, toSide[axis], cell, side};
}

/// Calls `visit` with each cell from `first` to `last`, by rows.
template <typename Visit>
void forEachCell(glm::ivec2 first, glm::ivec2 last, Visit visit) {
  for (glm::ivec2 cell = first; cell.y <= last.y; ++cell.y) {
    for (cell.x = first.x; cell.x <= last.x; ++cell.x) visit(cell);
  }
}

inline double cross2(glm::dvec2 a, glm::dvec2 b) {
  return a.x * b.y - a.y * b.x;
}

}  // namespace cub

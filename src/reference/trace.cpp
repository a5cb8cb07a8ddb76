#include "reference/trace.hpp"

#include <limits>

namespace cub::reference {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr double kTieBreak = 1e-11;  // Settles a ray aimed exactly at an edge, as the shader does.

/// How far along the ray it leaves the span from `low` to `low + 1` on one axis.
double distanceToLeave(const Ray& ray, int axis, int low) {
  const double speed = ray.direction[axis];
  if (speed == 0) return kNever;
  return ((speed > 0 ? low + 1 : low) - ray.origin[axis]) / speed;
}

Hit planeHit(const Ray& ray, glm::ivec2 cell, double distance) {
  const glm::dvec2 within = glm::dvec2(ray.at(distance * (1 - kTieBreak))) - glm::dvec2(cell);
  // To someone who faces north, both images are upright and unmirrored.
  if (ray.direction.z < 0) return {cell, kFaceFloor, within, distance};
  return {cell, kFaceCeiling, {within.x, 1 - within.y}, distance};
}

Hit wallHit(const Ray& ray, glm::ivec2 cell, int axis, double distance) {
  const glm::dvec3 within = ray.at(distance) - glm::dvec3(cell, 0);
  const int face = axis == 0 ? (ray.direction.x > 0 ? kFaceEast : kFaceWest)
                             : (ray.direction.y > 0 ? kFaceSouth : kFaceNorth);
  // u runs to the right of someone who looks at the face.
  const double along = within[1 - axis];
  const double u = face == kFaceEast || face == kFaceNorth ? along : 1 - along;
  return {cell, face, glm::dvec2(u, 1 - within.z) + kTieBreak, distance};
}

}  // namespace

Hit trace(const Level& level, const Ray& ray) {
  const double toPlane = distanceToLeave(ray, 2, 0);
  for (glm::ivec2 cell = cellOf(ray.origin);;) {
    // Find the side by which the ray leaves this cell.
    const glm::dvec2 toSide(distanceToLeave(ray, 0, cell.x), distanceToLeave(ray, 1, cell.y));
    const int axis = toSide.x < toSide.y ? 0 : 1;

    // One axis at a time, so that it cannot slip between two blocks that meet at a corner.
    glm::ivec2 next = cell;
    next[axis] += ray.direction[axis] > 0 ? 1 : -1;
    const bool blocked = level.typeAt(next).isBlock();

    // It may meet the floor or the ceiling first. A tie goes to a wall, or else to the nearer cell.
    if (toPlane * (blocked ? 1 + kTieBreak : 1 - kTieBreak) < toSide[axis])
      return planeHit(ray, cell, toPlane);
    if (blocked) return wallHit(ray, next, axis, toSide[axis]);
    cell = next;
  }
}

}  // namespace cub::reference

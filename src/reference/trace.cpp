#include "reference/trace.hpp"

#include <limits>

namespace cub::reference {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();

/// How far along the ray it leaves the span from `low` to `low + 1` on one axis.
double distanceToLeave(const Ray& ray, int axis, int low) {
  const double speed = ray.direction[axis];
  if (speed == 0) return kNever;
  return ((speed > 0 ? low + 1 : low) - ray.origin[axis]) / speed;
}

Hit planeHit(const Ray& ray, glm::ivec2 cell, double distance) {
  const glm::dvec2 within = glm::dvec2(ray.at(distance)) - glm::dvec2(cell);
  // To someone who faces north, both images are upright and unmirrored.
  if (ray.direction.z < 0) return {cell, kFaceFloor, within, distance};
  return {cell, kFaceCeiling, {within.x, 1 - within.y}, distance};
}

Hit wallHit(const Ray& ray, glm::ivec2 cell, int axis, double distance) {
  const glm::dvec3 within = ray.at(distance) - glm::dvec3(cell, 0);
  const double v = 1 - within.z;
  // u runs to the right of someone who looks at the face.
  if (axis == 0) {
    if (ray.direction.x > 0) return {cell, kFaceEast, {within.y, v}, distance};
    return {cell, kFaceWest, {1 - within.y, v}, distance};
  }
  if (ray.direction.y > 0) return {cell, kFaceSouth, {1 - within.x, v}, distance};
  return {cell, kFaceNorth, {within.x, v}, distance};
}

}  // namespace

Hit trace(const Level& level, const Ray& ray) {
  const double toPlane = distanceToLeave(ray, 2, 0);
  for (glm::ivec2 cell = cellOf(ray.origin);;) {
    // Find the side by which the ray leaves this cell.
    const glm::dvec2 toSide(distanceToLeave(ray, 0, cell.x), distanceToLeave(ray, 1, cell.y));
    const int axis = toSide.x < toSide.y ? 0 : 1;

    // It may meet the floor or the ceiling first.
    if (toPlane < toSide[axis]) return planeHit(ray, cell, toPlane);

    // One axis at a time, so that it cannot slip between two blocks that meet at a corner.
    cell[axis] += ray.direction[axis] > 0 ? 1 : -1;
    if (level.typeAt(cell).isBlock()) return wallHit(ray, cell, axis, toSide[axis]);
  }
}

}  // namespace cub::reference

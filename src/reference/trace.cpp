#include "reference/trace.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

#include "level/cell_walk.hpp"
#include "reference/panels.hpp"

namespace cub::reference {
namespace {

glm::dvec2 skyUv(glm::dvec3 direction) {
  const double turns = std::atan2(direction.x, -direction.y) / (2 * std::numbers::pi);
  return {turns - std::floor(turns), 1 - direction.z / glm::length(direction)};
}

Hit planeHit(const Ray& ray, glm::ivec2 cell, const CellType& type, double distance) {
  const glm::dvec2 within = glm::dvec2(ray.at(distance * (1 - kTieBreak))) - glm::dvec2(cell);
  // To someone who faces north, both images are upright and unmirrored.
  if (ray.direction.z < 0) return {cell, kFaceFloor, type.faces[kFaceFloor], within, distance};
  const glm::dvec2 uv = type.hasSky ? skyUv(ray.direction) : glm::dvec2(within.x, 1 - within.y);
  return {cell,      type.hasSky ? kFaceSky : kFaceCeiling, type.faces[kFaceCeiling], uv, distance,
          {0, 0, -1}};
}

Hit wallHit(const Ray& ray, const Crossing& crossing, const CellType& type) {
  const int axis = crossing.axis;
  const int face = crossing.side;
  // u runs to the right of someone who looks at the face.
  const glm::dvec3 within = ray.at(crossing.distance) - glm::dvec3(crossing.next, 0);
  const double along = within[1 - axis];
  const double u = face == kFaceEast || face == kFaceNorth ? along : 1 - along;
  glm::dvec3 normal(0);
  normal[axis] = -kNeighbours[face][axis];
  return {crossing.next,     face,  type.faces[face], glm::dvec2(u, 1 - within.z) + kTieBreak,
          crossing.distance, normal};
}

}  // namespace

Hit trace(const Level& level, const View& view, const Ray& ray) {
  const double toPlane = distanceToLeave(ray.origin.z, ray.direction.z, 0);
  glm::ivec2 cell = cellOf(ray.origin);
  for (const CellType* type = &view.scene.typeAt(level, cell);;) {
    const Crossing crossing = leave(cell, ray.origin, ray.direction);
    if (const auto hit = nearestPanel(level, view, ray, cell, std::min(crossing.distance, toPlane)))
      return *hit;

    // It may meet the floor or the ceiling first. A tie goes to a wall, or else to the nearer cell.
    const CellType& beyond = view.scene.typeAt(level, crossing.next);
    const bool walled = beyond.isBlock() || type->hasThinWall(crossing.side);
    if (toPlane * (walled ? 1 + kTieBreak : 1 - kTieBreak) < crossing.distance) {
      return planeHit(ray, cell, *type, toPlane);
    }
    if (walled) return wallHit(ray, crossing, beyond);
    cell = crossing.next;
    type = &beyond;
  }
}

}  // namespace cub::reference

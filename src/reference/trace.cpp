#include "reference/trace.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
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

Hit wallHit(const Ray& ray, const Crossing& crossing, const CellType& here, const CellType& type) {
  const int axis = crossing.axis;
  const int face = crossing.side;
  // u runs to the right of someone who looks at the face.
  const glm::dvec3 within = ray.at(crossing.distance) - glm::dvec3(crossing.next, 0);
  const double along = within[1 - axis];
  const double u = face == kFaceEast || face == kFaceNorth ? along : 1 - along;
  // The image repeats with each unit of height, and shows no texel from under the floor.
  const double z = std::clamp(within.z, here.floor + 1e-4, here.ceiling - 1e-4);
  glm::dvec3 normal(0);
  normal[axis] = -kNeighbours[face][axis];
  return {crossing.next,     face,
          type.faces[face],  glm::dvec2(u, std::floor(z - kTieBreak) + 1 - z) + kTieBreak,
          crossing.distance, normal};
}

}  // namespace

Hit trace(const Level& level, const View& view, const Ray& ray, glm::ivec2 cell, double after) {
  const auto seenIn = [&](Hit hit) {
    hit.room = cell;
    return hit;
  };
  for (const CellType* here = &view.scene.typeAt(level, cell);;) {
    const Crossing crossing = leave(cell, ray.origin, ray.direction);
    const double rise = (ray.direction.z < 0 ? here->floor : here->ceiling) - ray.origin.z;
    const double toPlane = ray.direction.z == 0 ? kNever : rise / ray.direction.z;
    if (const auto hit =
            nearestPanel(level, view, ray, cell, after, std::min(crossing.distance, toPlane)))
      return seenIn(*hit);
    if (toPlane * (1 + kTieBreak) < crossing.distance)
      return seenIn(planeHit(ray, cell, *here, toPlane));

    const CellType& beyond = view.scene.typeAt(level, crossing.next);
    const double z = std::clamp(ray.at(crossing.distance).z, here->floor, here->ceiling);
    if (beyond.isBlock() || here->hasThinWall(crossing.side) || z < beyond.floor ||
        z > beyond.ceiling) {
      return seenIn(wallHit(ray, crossing, *here, beyond));
    }
    // A tie between the floor and a wall goes to the wall; between two floors, to the nearer.
    if (toPlane * (1 - kTieBreak) < crossing.distance)
      return seenIn(planeHit(ray, cell, *here, toPlane));
    cell = crossing.next;
    here = &beyond;
  }
}

}  // namespace cub::reference

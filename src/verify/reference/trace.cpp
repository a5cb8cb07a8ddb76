#include "verify/reference/trace.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "verify/reference/dda.hpp"
#include "verify/reference/panels.hpp"

namespace cub::reference {
namespace {

void lookAtSky(const Ray& ray, Hit& hit, Ties& ties) {
  const glm::dvec3& way = ray.direction;
  const double turns = std::atan2(way.x, -way.y) / (2 * std::numbers::pi);
  // Straight up, there is no telling north from south.
  const double spread = 2 * ray.directionError;
  const double level = glm::length(glm::dvec2(way));
  hit.uvError = kOriginError +
                glm::dvec2(level > spread ? spread / level / 4 : 1.0, spread / glm::length(way));
  hit.face = kFaceSky;
  hit.uv = {turns - ties.floor(turns, hit.uvError.x), 1 - way.z / glm::length(way)};
}

Hit planeHit(const Level& level, const View& view, const Ray& ray, glm::ivec2 cell, Approach plane,
             Ties& ties) {
  const glm::dvec2 point = ray.at(plane.distance * (1 - kExactTieBreak));
  const bool down = ray.direction.z < 0;
  Hit hit{cell, down ? kFaceFloor : kFaceCeiling, 0, {}, plane.distance, {0, 0, down ? 1 : -1}};
  hit.room = cell;
  if (!ties.isExact()) {
    hit.distanceError = errorOf(ray, plane);
    for (const int axis : {0, 1}) {
      hit.uvError[axis] = errorOf(ray, plane, ray.direction[axis]);
      // Over flat ground the shader takes the cell from the point, and not from its walk.
      hit.cell[axis] = ties.whole(cell[axis], point[axis], hit.uvError[axis]);
    }
  }
  const CellType& type = view.scene.typeAt(level, hit.cell);
  const glm::dvec2 within = point - glm::dvec2(hit.cell);
  hit.material = type.faces[hit.face];
  // To someone who faces north, both images are upright and unmirrored.
  hit.uv = {within.x, down ? within.y : 1 - within.y};
  if (!down && type.hasSky) lookAtSky(ray, hit, ties);
  return hit;
}

Hit wallHit(const Ray& ray, const Crossing& crossing, const CellType& here, const CellType& type,
            Ties& ties) {
  const int axis = crossing.axis;
  const int face = crossing.side;
  Hit hit{crossing.next, face, type.faces[face], {}, crossing.distance, {0, 0, 0}};
  hit.normal[axis] = -kNeighbours[face][axis];
  hit.room = crossing.next - kNeighbours[face];
  if (!ties.isExact()) {
    const Approach wall = approachOf(ray, crossing);
    hit.distanceError = errorOf(ray, wall);
    hit.uvError = {errorOf(ray, wall, ray.direction[1 - axis]),
                   errorOf(ray, wall, ray.direction.z)};
  }
  // u runs to the right of someone who looks at the face.
  const glm::dvec3 within = ray.at(crossing.distance) - glm::dvec3(crossing.next, 0);
  const double along = within[1 - axis];
  const double u = face == kFaceEast || face == kFaceNorth ? along : 1 - along;
  // The image repeats with each unit of height, and shows no texel from under the floor.
  const double lowest = here.floor + 1e-4;
  const double highest = here.ceiling - 1e-4;
  const double z = std::clamp(within.z, lowest, highest);
  const double repeat = std::clamp<double>(ties.floor(z - kExactTieBreak, hit.uvError.y),
                                           std::floor(lowest), std::floor(highest));
  hit.uv = glm::dvec2(u, repeat + 1 - z) + kExactTieBreak;
  hit.uvError.y += std::min(std::abs(within.z - z), 1e-4);  // Flat ground needs no such margin.
  return hit;
}

/// Whether the ray meets the face of a step up or of a lintel as it crosses.
bool meetsLedge(const Ray& ray, const Crossing& crossing, const CellType& here,
                const CellType& beyond, Ties& ties) {
  if (beyond.floor <= here.floor && beyond.ceiling >= here.ceiling) return false;
  const double z = std::clamp(ray.at(crossing.distance).z, here.floor, here.ceiling);
  const double error = errorOf(ray, approachOf(ray, crossing), ray.direction.z);
  return (beyond.floor > here.floor && ties.less(z, beyond.floor, error)) ||
         (beyond.ceiling < here.ceiling && ties.less(beyond.ceiling, z, error));
}

}  // namespace

Hit trace(const Level& level, const View& view, const Ray& ray, const Hit& last, Ties& ties) {
  glm::ivec2 cell = last.room;
  for (const CellType* here = &view.scene.typeAt(level, cell);;) {
    const Crossing crossing = leave(ray, cell, ties);
    const Approach side = approachOf(ray, crossing);
    const double rise = (ray.direction.z < 0 ? here->floor : here->ceiling) - ray.origin.z;
    const Approach plane{ray.direction.z == 0 ? kNever : rise / ray.direction.z,
                         std::abs(ray.direction.z)};
    if (const auto hit = nearestPanel(level, view, ray, cell, last, {side, plane}, ties))
      return *hit;

    const bool isEdge = !ties.isExact() && isTie(ray, plane, side, kTieBreak);
    if (ties.decide(plane.distance * (1 + kExactTieBreak) < side.distance, isEdge))
      return planeHit(level, view, ray, cell, plane, ties);
    const CellType& beyond = view.scene.typeAt(level, crossing.next);
    if (beyond.isBlock() || here->hasThinWall(crossing.side) ||
        meetsLedge(ray, crossing, *here, beyond, ties))
      return wallHit(ray, crossing, *here, beyond, ties);
    // A tie between the floor and a wall goes to the wall; between two floors, to the nearer.
    if (ties.decide(plane.distance * (1 - kExactTieBreak) < side.distance, isEdge))
      return planeHit(level, view, ray, cell, plane, ties);
    cell = crossing.next;
    here = &beyond;
  }
}

}  // namespace cub::reference

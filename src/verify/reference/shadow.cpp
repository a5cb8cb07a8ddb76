#include "verify/reference/shadow.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <complex>

#include "verify/reference/dda.hpp"

namespace cub::reference {
namespace {

bool leafIsInTheWay(const Ray& ray, glm::ivec2 cell, const Panel& leaf, Approach limit,
                    Ties& ties) {
  const glm::dvec2 toCentre = centreOf(cell) - glm::dvec2(ray.origin);
  const double closing = cross2(ray.direction, leaf.along);
  if (closing == 0) return false;
  const Approach plane{cross2(toCentre, leaf.along) / closing, std::abs(closing)};
  const double across = cross2(toCentre, ray.direction) / closing;
  const double acrossError = errorOf(ray, plane, glm::dot(glm::dvec2(ray.direction), leaf.along));
  const double open = glm::dot(leaf.centre - 0.5, leaf.along);
  return ties.less(1e-3, plane.distance, errorOf(ray, plane)) &&
         ties.decide(plane.distance < limit.distance, isTie(ray, plane, limit)) &&
         ties.less(open - 0.5, across, acrossError) && ties.less(across, 0.5, acrossError);
}

bool walksToLight(const Level& level, const Scene& scene, const Ray& ray, glm::ivec2 cell, bool sun,
                  Ties& ties) {
  // Just short, as a light may lie on a wall or a leaf.
  const Approach end{sun ? 1e4 : 0.999, glm::length(ray.direction)};
  for (const CellType* here = &scene.typeAt(level, cell); !here->isBlock();) {
    const Crossing crossing = leave(ray, cell, ties);
    const Approach side = approachOf(ray, crossing);
    const bool ends = ties.decide(end.distance <= side.distance, isTie(ray, end, side));
    const Approach leaves = ends ? end : side;
    bool shaded = false;
    scene.forPanels(level, cell, [&](const Panel& panel) {
      shaded = shaded || (panel.isLeaf && leafIsInTheWay(ray, cell, panel, leaves, ties));
    });
    const double z = ray.at(leaves.distance).z;
    const double error = errorOf(ray, leaves, ray.direction.z);
    if (shaded || (ray.direction.z < 0 && ties.less(z, here->floor, error))) return false;
    if (ray.direction.z > 0 && ties.less(here->ceiling, z, error)) return sun && here->hasSky;
    if (ends) return true;

    const CellType& beyond = scene.typeAt(level, cell = crossing.next);
    if ((beyond.floor > here->floor && ties.less(z, beyond.floor, error)) ||
        (beyond.ceiling < here->ceiling && ties.less(beyond.ceiling, z, error)))
      return false;
    here = &beyond;
  }
  return false;
}

/// A ray from `origin`, which may lie a little outside the spot's room.
bool reachesLight(const Level& level, const Scene& scene, const Spot& spot, glm::dvec3 origin,
                  glm::dvec3 light, bool sun, Ties& ties) {
  const CellType& room = scene.typeAt(level, spot.room);
  origin.z = std::clamp(origin.z, room.floor, room.ceiling);
  // Past a side of its cell it goes into the next, or if that is solid, back.
  glm::ivec2 cell = spot.room;
  for (const int axis : {0, 1}) {
    const int way = int{origin[axis] > cell[axis] + 1} - int{origin[axis] < cell[axis]};
    if (way == 0) continue;
    glm::ivec2 next = cell;
    next[axis] += way;
    const CellType& beyond = scene.typeAt(level, next);
    if (beyond.isBlock() ||
        (beyond.floor > room.floor && ties.less(origin.z, beyond.floor, spot.error)) ||
        (beyond.ceiling < room.ceiling && ties.less(beyond.ceiling, origin.z, spot.error))) {
      origin[axis] = cell[axis] + 0.5 + way * (0.5 - kOffWall);
    } else {
      cell = next;
    }
  }
  const glm::dvec3 toLight = sun ? light : light - origin;
  // The walk cuts the direction to whole steps of kUlp. A light's place is exact.
  const double directionError =
      kDirectionError * glm::length(toLight) + kUlp + (sun ? 0 : spot.error);
  return walksToLight(level, scene, {origin, toLight, {}, {}, spot.error, directionError}, cell,
                      sun, ties);
}

}  // namespace

double shareLit(const Level& level, const Scene& scene, const Spot& spot, glm::dvec3 light,
                bool sun, Lean lean) {
  const auto isLit = [&](std::complex<double> offset) {
    const glm::dvec3 origin = spot.point + spot.across * offset.real() + spot.down * offset.imag();
    const auto reaches = [&](Ties& ties) {
      return reachesLight(level, scene, spot, origin, light, sun, ties);
    };
    if (Ties exact; lean == Lean::None) return reaches(exact);
    const bool wanted = lean == Lean::Bright;
    return wanted == Ties::anyCombination([&](Ties& ties) { return reaches(ties) == wanted; });
  };
  if (spot.across == glm::dvec3(0)) return isLit(0) ? 1 : 0;

  std::complex<double> offset(kFirstRayX, kFirstRayY);
  int lit = 0;
  for (int rays = 4; rays <= kShadowRays; rays += 4) {
    for (int turn = 0; turn < 4; ++turn, offset *= std::complex<double>(0, 1))
      lit += isLit(offset) ? 1 : 0;
    if (lit == 0 || lit == rays) return 1.0 * lit / rays;
    offset *= std::complex<double>(kNextRingX, kNextRingY);
  }
  return 1.0 * lit / kShadowRays;
}

}  // namespace cub::reference

#include "verify/reference/shadow.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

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

}  // namespace

bool reachesLight(const Level& level, const Scene& scene, const Ray& ray, glm::ivec2 cell, bool sun,
                  Lean lean) {
  if (lean == Lean::None) {
    Ties exact;
    return walksToLight(level, scene, ray, cell, sun, exact);
  }
  const bool wanted = lean == Lean::Bright;
  return wanted == Ties::anyCombination([&](Ties& ties) {
           return walksToLight(level, scene, ray, cell, sun, ties) == wanted;
         });
}

}  // namespace cub::reference

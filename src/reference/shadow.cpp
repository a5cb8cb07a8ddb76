#include "reference/shadow.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "level/cell_walk.hpp"

namespace cub::reference {
namespace {

bool leafIsInTheWay(const Ray& ray, glm::ivec2 cell, const Panel& leaf, double limit) {
  const glm::dvec2 toCentre = centreOf(cell) - glm::dvec2(ray.origin);
  const double closing = cross2(ray.direction, leaf.along);
  if (closing == 0) return false;
  const double distance = cross2(toCentre, leaf.along) / closing;
  const double across = cross2(toCentre, ray.direction) / closing;
  const double open = glm::dot(leaf.centre - 0.5, leaf.along);
  return distance > 1e-3 && distance < limit && across > open - 0.5 && across < 0.5;
}

}  // namespace

bool reachesLight(const Level& level, const Scene& scene, const Ray& ray, glm::ivec2 cell,
                  bool sun) {
  const double limit = sun ? 1e4 : 0.999;  // Just short, as a light may lie on a wall or a leaf.
  for (double zIn = ray.origin.z;;) {
    const CellType& type = scene.typeAt(level, cell);
    const Crossing crossing = leave(cell, ray.origin, ray.direction);
    const double leaves = std::min(crossing.distance, limit);
    const double zOut = ray.at(leaves).z;
    bool shaded = type.isBlock() || std::min(zIn, zOut) < type.floor || zIn > type.ceiling;
    scene.forPanels(level, cell, [&](const Panel& panel) {
      shaded = shaded || (panel.isLeaf && leafIsInTheWay(ray, cell, panel, leaves));
    });
    if (shaded) return false;
    if (zOut > type.ceiling) return sun && type.hasSky;
    if (leaves == limit) return true;
    zIn = zOut;
    cell = crossing.next;
  }
}

}  // namespace cub::reference

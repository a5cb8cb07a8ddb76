#include "verify/reference/shafts.hpp"

#include <glm/geometric.hpp>

#include "verify/reference/dda.hpp"
#include "verify/reference/trace.hpp"

namespace cub::reference {
namespace {

/// Dim light, and open air, would veil the picture and show no shape, so they count for little.
glm::dvec3 shaftOf(glm::dvec3 light, bool isUnderSky) {
  light = glm::min(light, double{kBrightest});
  return light * light / (light + 0.6) * (isUnderSky ? 0.15 : 1.0);
}

}  // namespace

glm::dvec3 scatteredAlong(const Level& level, const View& view, const Luxels& luxels,
                          const Ray& ray, Ties& ties, Lean lean) {
  if (!level.lighting) return {};
  const Hit hit = trace(level, view, ray, {.room = cellOf(ray.origin)}, ties);
  ties.pass(hit.cell, hit.face);
  const double size = glm::length(ray.direction);
  const double end = std::min(hit.distance, kShaftReach / size);

  glm::dvec3 sum(0);
  glm::ivec2 cell = cellOf(ray.origin);
  for (double entered = 0; entered < end && !view.scene.typeAt(level, cell).isBlock();) {
    const Crossing crossing = leave(ray, cell, ties);
    const double leaves = std::clamp(crossing.distance, entered, end);
    const double error =
        ties.isExact()
            ? 0
            : (leaves == end ? hit.distanceError : errorOf(ray, approachOf(ray, crossing))) +
                  ray.errorAt(leaves);
    const CellType& room = view.scene.typeAt(level, cell);
    for (const double share : {0.25, 0.75}) {
      const double distance = glm::mix(entered, leaves, share);
      const Spot spot{cell,
                      glm::clamp(ray.at(distance), {cell, room.floor}, {cell + 1, room.ceiling}),
                      {},
                      std::min(error, end) * size};
      const glm::dvec3 light = luxels.at(*level.lighting, hit, spot, lean)[0];
      sum += shaftOf(light, room.hasSky) *
             leaning(lean, (leaves - entered) / 2, std::min(error, end)) *
             (1 - distance * size / kShaftReach);
    }
    entered = leaves;
    cell = crossing.next;
  }
  return sum * (view.brightness * view.brightness * size * level.haze());
}

}  // namespace cub::reference

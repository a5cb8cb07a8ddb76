#include "verify/reference/light.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace cub::reference {

glm::dvec3 lightOn(const Level& level, const View& view, const Luxels& luxels,
                   const Lighting& lighting, const Ray& ray, const Hit& hit, Lean lean) {
  const CellType& room = view.scene.typeAt(level, hit.room);
  const Spot spot{
      hit.room,
      glm::clamp(ray.at(hit.distance), {hit.room, room.floor}, {hit.room + 1, room.ceiling}),
      hit.panel != nullptr && hit.panel->isBillboard() ? glm::dvec3(0) : hit.normal,
      ray.errorAt(hit.distance) + hit.distanceError * glm::length(ray.direction)};
  const glm::ivec2 apart = glm::abs(hit.room - ray.cell);
  const glm::dvec4 direct =
      std::max(apart.x, apart.y) <= kLuxelReach
          ? luxels.at(lighting, hit, spot, lean)
          : glm::dvec4(directLight(level, view, lighting, spot, lean), openness(level, view, spot));

  // The hand lamp is at the eye, so all that is seen is out of its shadow.
  const glm::dvec3 toEye = -ray.direction * hit.distance;
  const glm::dvec3 lamp = lighting.lampWith(view.flash) * falloff(toEye, lighting.lampRange) *
                          (0.35 + 0.65 * facing(spot.normal, toEye));
  return glm::min(lighting.ambient + lamp + glm::dvec3(direct), double{kBrightest}) * direct.a;
}

}  // namespace cub::reference

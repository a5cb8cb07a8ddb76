#include "verify/reference/light.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "verify/reference/dda.hpp"
#include "verify/reference/relief.hpp"

namespace cub::reference {
namespace {

/// The mean way to one colour of the light, which lies between two luxels. Its last number is the
/// light on a flat surface. Red comes as the warm light does, blue as the cool, and green as both.
Way wayOf(const Luxel& one, const Luxel& other, int channel) {
  const glm::dvec2 mix(channel != 2, channel != 0);
  const auto between = [&](auto valueOf) { return Interval(valueOf(one), valueOf(other)); };
  const Interval light = between([&](const Luxel& luxel) { return luxel[0][channel]; });
  const Interval whole =
      between([&](const Luxel& luxel) { return glm::dot(halvesOf(luxel[0]), mix) + 1e-4; });
  const auto slope = [&](int axis) {
    return (light / whole).clamped(0, 1) * between([&](const Luxel& luxel) {
             return luxel[1][axis] * mix.x + luxel[1][axis + 2] * mix.y;
           });
  };
  return {slope(0), slope(1), light};
}

}  // namespace

glm::dvec3 litColour(const Level& level, const View& view, const Luxels& luxels,
                     const Lighting& lighting, const Ray& ray, const Hit& hit, glm::dvec3 albedo,
                     double glow, Lean lean) {
  const CellType& room = view.scene.typeAt(level, hit.room);
  const Spot spot{
      hit.room,
      glm::clamp(ray.at(hit.distance), {hit.room, room.floor}, {hit.room + 1, room.ceiling}),
      hit.panel != nullptr && hit.panel->isBillboard() ? glm::dvec3(0) : hit.normal,
      ray.errorAt(hit.distance) + hit.distanceError * glm::length(ray.direction)};
  const glm::ivec2 apart = glm::abs(hit.room - ray.cell);
  const auto luxelAt = [&](Lean way) {
    return std::max(apart.x, apart.y) <= kLuxelReach ? luxels.at(lighting, hit, spot, way)
                                                     : luxels.tracedAt(lighting, spot, way);
  };
  const bool hasRelief = view.isHighGrade() && level.hasRelief();
  const Luxel one = luxelAt(lean);
  const Luxel other = hasRelief && lean != Lean::None ? luxelAt(opposite(lean)) : one;
  const auto [normal, gloss] = hasRelief ? reliefAt(level, view, ray, hit, lean) : Relief();
  const double open = one[0].a;

  // The hand lamp is at the eye, so all that is seen is out of its shadow.
  const Way toEye = onSurface(-glm::normalize(ray.direction), hit.normal);
  const Interval square = spot.isInAir() ? 0.75 : dot(normal, toEye).clamped(0, kNever);
  const Interval lampShare =
      falloff(ray.direction * hit.distance, lighting.lampRange) * (0.35 + 0.65 * square);
  const bool shines = gloss.high > 0;
  const Interval lampShine = shines ? 0.25 * highlight(toEye, normal, toEye) : 0;

  glm::dvec3 colour;
  for (int channel = 0; channel < 3; ++channel) {
    const Way toLight = wayOf(one, other, channel);
    const Interval direct = dot(toLight, normal).clamped(0, kNever);
    const Interval lamp = lampShare * lighting.lampWith(view.flash)[channel];
    const Interval diffuse =
        (lighting.ambient[channel] * normal[2] + lamp + direct).clamped(0, kBrightest);
    const Interval shine =
        shines ? gloss * (direct.clamped(0, kBrightest) * highlight(toLight, normal, toEye) +
                          lamp * lampShine)
               : 0;
    colour[channel] =
        albedo[channel] * (diffuse.towards(lean) * open + glow) + shine.towards(lean) * open;
  }
  return colour;
}

}  // namespace cub::reference

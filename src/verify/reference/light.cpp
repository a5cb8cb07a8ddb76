#include "verify/reference/light.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "verify/reference/maze_decor.hpp"
#include "verify/reference/shadow.hpp"

namespace cub::reference {
namespace {

bool isBillboard(const Hit& hit) {
  return hit.panel != nullptr && hit.panel->isBillboard();
}

/// A billboard has no sides to turn from a light.
double facing(const Hit& hit, glm::dvec3 toLight) {
  if (isBillboard(hit)) return 0.75;
  return std::max(glm::dot(hit.normal, toLight), 0.0) /
         std::sqrt(std::max(glm::dot(toLight, toLight), 1e-9));
}

double nearness(double distance) {
  const double near = std::max(1 - distance / 0.45, 0.0);
  return 1 - 0.5 * near * near;
}

/// How open the corner is that a point lies in.
double openness(const Level& level, const Hit& hit, const CellType& room, glm::dvec3 point) {
  const glm::dvec4 toSides = distancesToSides(level, glm::dvec2(point) - glm::dvec2(hit.room));
  const int walls = level.wallsAround(hit.room);
  double open = 1;
  for (int side = 0; side < 4; ++side) {
    const bool own = glm::dot(glm::dvec2(hit.normal), glm::dvec2(kNeighbours[side])) < -0.5;
    if ((walls >> side & 1) != 0 && !own) open *= nearness(toSides[side]);
    if ((walls >> side & 16) != 0 && hit.normal.z != 0)
      open *= nearness(std::hypot(toSides[side], toSides[(side + 1) % 4]));
  }
  if (hit.normal.z != 0) return open;
  return open * nearness(point.z - room.floor) *
         (room.hasSky ? 1 : nearness(room.ceiling - point.z));
}

}  // namespace

glm::dvec3 lightOn(const Level& level, const View& view, const Lighting& lighting, const Ray& ray,
                   const Hit& hit, Lean lean) {
  const CellType& room = view.scene.typeAt(level, hit.room);
  const glm::dvec3 point =
      glm::clamp(ray.at(hit.distance), {hit.room, room.floor}, {hit.room + 1, room.ceiling});

  // The hand lamp is at the eye, so all that is seen is out of its shadow.
  const glm::dvec3 toEye = -ray.direction * hit.distance;
  glm::dvec3 total = lighting.ambient + lighting.lampWith(view.flash) *
                                            falloff(toEye, lighting.lampRange) *
                                            (0.35 + 0.65 * facing(hit, toEye));

  const auto lights = [&](glm::dvec3 toLight, bool sun) {
    const double length = glm::length(toLight);
    const double error = ray.errorAt(hit.distance) + hit.distanceError * glm::length(ray.direction);
    // The walk cuts the direction to whole steps of kUlp. A light's place is exact.
    const Ray shadow{point, toLight, {},
                     {},    error,   kDirectionError * length + kUlp + (sun ? 0 : error)};
    return facing(hit, toLight) > 0 && reachesLight(level, view.scene, shadow, hit.room, sun, lean);
  };
  if (const auto& sun = lighting.sun; sun && lights(sun->towards, true))
    total += sun->colour * facing(hit, sun->towards);
  for (const Light& light : lighting.lights) {
    if (glm::distance(light.place, point) > light.range + light.orbit + 1) continue;
    const glm::dvec3 toLight = light.placeAt(view.time) - point;
    const double strength = facing(hit, toLight) * falloff(toLight, light.range);
    if (strength > 0 && lights(toLight, false)) total += strength * light.colourAt(view.time);
  }
  return glm::min(total, double{kBrightest}) *
         (isBillboard(hit) ? 1 : openness(level, hit, room, point));
}

}  // namespace cub::reference

#include "verify/reference/spot.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

#include "verify/reference/maze_decor.hpp"
#include "verify/reference/shadow.hpp"

namespace cub::reference {
namespace {

double nearness(double distance) {
  const double near = std::max(1 - distance / 0.45, 0.0);
  return 1 - 0.5 * near * near;
}

}  // namespace

double facing(glm::dvec3 normal, glm::dvec3 toLight) {
  if (normal == glm::dvec3(0)) return 0.75;
  return std::max(glm::dot(normal, toLight), 0.0) /
         std::sqrt(std::max(glm::dot(toLight, toLight), 1e-9));
}

double errorIn(const CellType& room) {
  return 2 * kOriginError * std::max({1.0, std::abs(room.floor), std::abs(room.ceiling)});
}

std::vector<Source> lightsNear(const Lighting& lighting, glm::ivec2 room,
                               std::optional<double> seconds) {
  std::vector<Source> lights;
  if (lighting.sun) lights.push_back(lighting.sun->source());
  for (const Light& light : lighting.lights) {
    if (glm::distance(glm::dvec2(light.place), centreOf(room)) < light.range + light.orbit + 1)
      lights.push_back(seconds ? light.at(*seconds) : light.onAverage());
  }
  return lights;
}

glm::dvec3 directLight(const Level& level, const Scene& scene, std::span<const Source> lights,
                       const Spot& spot, Lean lean) {
  glm::dvec3 total(0);
  for (const Source& light : lights) {
    const glm::dvec3 toLight = light.wayFrom(spot.point);
    const double strength = facing(spot.normal, toLight) * falloff(toLight, light.range);
    if (strength > 0)
      total += strength * light.colour * sharePassed(level, scene, spot, light, lean);
  }
  return total;
}

double openness(const Level& level, const View& view, const Spot& spot) {
  const CellType& room = view.scene.typeAt(level, spot.room);
  if (spot.isInAir())
    return 1 - 0.35 * std::pow(std::max(1 - 4 * (spot.point.z - room.floor), 0.0), 2);
  const glm::dvec3 point = spot.point;
  const glm::dvec4 toSides = distancesToSides(level, glm::dvec2(point) - glm::dvec2(spot.room));
  const int walls = level.wallsAround(spot.room);
  double open = 1;
  for (int side = 0; side < 4; ++side) {
    const bool own = glm::dot(glm::dvec2(spot.normal), glm::dvec2(kNeighbours[side])) < -0.5;
    if ((walls >> side & 1) != 0 && !own) open *= nearness(toSides[side]);
    if ((walls >> side & 16) != 0 && spot.normal.z != 0)
      open *= nearness(std::hypot(toSides[side], toSides[(side + 1) % 4]));
  }
  if (spot.normal.z != 0) return open;
  return open * nearness(point.z - room.floor) *
         (room.hasSky ? 1 : nearness(room.ceiling - point.z));
}

}  // namespace cub::reference

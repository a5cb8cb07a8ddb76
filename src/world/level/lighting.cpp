#include "world/level/lighting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "world/level/trigonometry.hpp"

namespace cub {

glm::dvec3 Light::placeAt(double seconds) const {
  const glm::dvec2 swing = orbit == 0 ? glm::dvec2(0) : unitCircle(360 * seconds / period) * orbit;
  return glm::round((place + glm::dvec3(swing, 0)) * 512.0) / 512.0;
}

glm::dvec3 Light::colourAt(double seconds) const {
  if (flicker == 0) return colour;
  // Three waves that never fall into step, and that differ from one light to the next.
  const double time = seconds + 1.7 * place.x + 2.9 * place.y;
  const double wave = (std::sin(7.3 * time) + std::sin(12.9 * time) + std::sin(23.1 * time)) / 3;
  return colour * (1 - flicker * (0.5 + 0.5 * wave));
}

double falloff(glm::dvec3 toLight, double range) {
  const double squared = glm::dot(toLight, toLight);
  const double window = std::max(1 - squared / (range * range), 0.0);
  return window * window / (1 + 0.5 * squared);
}

glm::dvec3 linearLight(Rgba colour) {
  const glm::dvec3 share = glm::dvec3(colour) / 255.0;
  return share * share;
}

}  // namespace cub

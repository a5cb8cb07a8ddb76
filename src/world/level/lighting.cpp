#include "world/level/lighting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "world/level/trigonometry.hpp"

namespace cub {

Source Light::at(double seconds) const {
  Light now = *this;
  if (orbit != 0) now.place += glm::dvec3(unitCircle(360 * seconds / period) * orbit, 0);
  if (flicker != 0) {
    // Three waves that never fall into step, and that differ from one light to the next.
    const double time = seconds + 1.7 * place.x + 2.9 * place.y;
    now.flicker *= 1 + (std::sin(7.3 * time) + std::sin(12.9 * time) + std::sin(23.1 * time)) / 3;
  }
  return now.onAverage();
}

Source Light::onAverage() const {
  return {glm::round(place * 512.0) / 512.0, colour * (1 - flicker / 2), range, radius};
}

double falloff(glm::dvec3 toLight, double range) {
  if (range == 0) return 1;
  const double squared = glm::dot(toLight, toLight);
  const double window = std::max(1 - squared / (range * range), 0.0);
  return window * window / (1 + 0.5 * squared);
}

glm::dvec3 linearLight(Rgba colour) {
  const glm::dvec3 share = glm::dvec3(colour) / 255.0;
  return share * share;
}

Tone toneOf(const Image& image) {
  constexpr int kSamples = 23;  // A side. A prime keeps out of step with patterns.
  Tone sum{};
  for (int index = 0; index < kSamples * kSamples; ++index) {
    const Rgba texel = image[(2 * glm::ivec2(index % kSamples, index / kSamples) + 1) *
                             image.size() / (2 * kSamples)];
    const glm::dvec3 light = linearLight(texel) / double{kSamples * kSamples};
    sum.mean += light;
    sum.bright += light * glm::smoothstep(0.55, 1.0, std::max({texel.r, texel.g, texel.b}) / 255.0);
  }
  return sum;
}

}  // namespace cub

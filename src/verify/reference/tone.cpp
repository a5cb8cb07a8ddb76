#include "verify/reference/tone.hpp"

#include <glm/exponential.hpp>

namespace cub::reference {

glm::dvec3 toLinear(const Level& level, const View& view, glm::dvec3 colour) {
  return view.look == Look::Full && level.lighting ? colour * colour : colour;
}

glm::dvec3 toScreen(const Level& level, const View& view, glm::dvec3 light, glm::ivec2 pixel) {
  if (view.look != Look::Full || !level.lighting) return light;
  const double noise =
      (((5 * pixel.x + 9 * pixel.y + 4 * (pixel.x * pixel.y)) & 15) + 0.5) / 16 - 0.5;
  return glm::sqrt(light / glm::sqrt(1.0 + 0.7 * light * light)) + noise / 255;
}

}  // namespace cub::reference

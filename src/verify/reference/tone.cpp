#include "verify/reference/tone.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

namespace cub::reference {

glm::dvec3 toLinear(const Level& level, const View& view, glm::dvec3 colour) {
  return view.look == Look::Full && level.lighting ? colour * colour : colour;
}

glm::dvec3 toScreen(const Level& level, const View& view, glm::dvec3 light, glm::ivec2 pixel) {
  if (view.look != Look::Full || !level.lighting) return light;
  const double noise =
      (((5 * pixel.x + 9 * pixel.y + 4 * (pixel.x * pixel.y)) & 15) + 0.5) / 16 - 0.5;
  // Within 0.1%, this is x / sqrt(1 + 0.7 x^2) up to where that is 1.
  const glm::dvec3 x = glm::min(light, 1.84);
  return glm::sqrt(x * (1.0 + x * (0.0146 + x * (-0.4562 + x * (0.2544 + x * -0.0456))))) +
         noise / 255;
}

}  // namespace cub::reference

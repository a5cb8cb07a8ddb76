#include "verify/reference/tone.hpp"

#include <glm/common.hpp>
#include <glm/exponential.hpp>

namespace cub::reference {

glm::dvec3 toLinear(const Level& level, const View& view, glm::dvec3 colour) {
  return view.look == Look::Full && level.lighting ? colour * colour : colour;
}

glm::dvec4 toScreen(const Level& level, const View& view, glm::dvec3 light, glm::ivec2 pixel) {
  if (view.look != Look::Full) return {light, 1};
  light *= toLinear(level, view, glm::dvec3(view.brightness));
  if (!level.lighting) return {light, 1};
  const double excess = (std::max({light.r, light.g, light.b}) - 1.3) / 3;
  const double noise =
      (((5 * pixel.x + 9 * pixel.y + 4 * (pixel.x * pixel.y)) & 15) + 0.5) / 16 - 0.5;
  // Within 0.1%, this is x / sqrt(1 + 0.7 x^2) up to where that is 1.
  const glm::dvec3 x = glm::min(light, 1.84);
  return {glm::sqrt(x * (1.0 + x * (0.0146 + x * (-0.4562 + x * (0.2544 + x * -0.0456))))) +
              noise / 255,
          view.hasBloom(level) ? std::clamp(1 - excess, 1.0 / 255, 1.0) : 1};
}

}  // namespace cub::reference

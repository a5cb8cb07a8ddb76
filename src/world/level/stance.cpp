#include "world/level/stance.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "world/level/cell_walk.hpp"

namespace cub {

std::optional<Stance> stanceOf(const Level& level, const Panel& billboard, glm::dvec2 centre,
                               const Source& light, double seconds) {
  const glm::dvec2 toLight = light.wayFrom({centre, 0});
  if (glm::length(toLight) < (light.isSun() ? 0.05 : 0.25)) return std::nullopt;
  int side = 0;
  if (billboard.hasSides()) {
    const double turn =
        std::atan2(cross2(billboard.facing, toLight), glm::dot(toLight, billboard.facing));
    side = static_cast<int>(std::lround(turn / glm::two_pi<double>() * kSides) + kSides) % kSides;
  }
  return Stance{glm::normalize(toLight), level.imageOf(billboard.material + side, seconds)};
}

}  // namespace cub

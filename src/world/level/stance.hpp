#pragma once

#include "world/level/level.hpp"

namespace cub {

/// How a billboard stands to a light, which it turns to as it does to an eye.
struct Stance {
  glm::dvec2 toLight;  ///< A unit vector.
  int image;           ///< Of the side that the light sees.
};

/// None if the light is in it or over it, as a brazier's own is. `centre` is from the map's corner.
std::optional<Stance> stanceOf(const Level& level, const Panel& billboard, glm::dvec2 centre,
                               const Source& light, double seconds);

}  // namespace cub

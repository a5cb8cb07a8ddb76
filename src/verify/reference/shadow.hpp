#pragma once

#include "verify/reference/spot.hpp"

namespace cub::reference {

/// How much of a luxel sees a light, or whether a pixel's own point does. `light` is the light's
/// place, or the way to the sun.
double shareLit(const Level& level, const Scene& scene, const Spot& spot, glm::dvec3 light,
                bool sun, Lean lean);

}  // namespace cub::reference

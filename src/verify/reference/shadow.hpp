#pragma once

#include "verify/reference/spot.hpp"

namespace cub::reference {

/// How much of each colour of a light gets to a spot, past blocks, heights and flat panels.
glm::dvec3 sharePassed(const Level& level, const Scene& scene, const Spot& spot,
                       const Source& light, Lean lean);

}  // namespace cub::reference

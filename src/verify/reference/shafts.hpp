#pragma once

#include "verify/reference/luxels.hpp"

namespace cub::reference {

/// The light that fog or dust scatters to the eye along a ray, as far as the first thing on it.
glm::dvec3 scatteredAlong(const Level& level, const View& view, const Luxels& luxels,
                          const Ray& ray, Ties& ties, Lean lean);

}  // namespace cub::reference

#pragma once

#include "verify/reference/luxels.hpp"

namespace cub::reference {

/// The colour of a hit in linear units, given its own and how much it glows.
glm::dvec3 litColour(const Level& level, const View& view, const Luxels& luxels,
                     const Lighting& lighting, const Ray& ray, const Hit& hit, glm::dvec3 albedo,
                     double glow, Lean lean);

}  // namespace cub::reference

#pragma once

#include "verify/reference/luxels.hpp"

namespace cub::reference {

/// The light that falls on a hit, in linear units.
glm::dvec3 lightOn(const Level& level, const View& view, const Luxels& luxels,
                   const Lighting& lighting, const Ray& ray, const Hit& hit, Lean lean);

}  // namespace cub::reference

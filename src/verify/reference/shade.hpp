#pragma once

#include "render/view/view.hpp"
#include "verify/reference/footprint.hpp"
#include "verify/reference/hit.hpp"
#include "verify/reference/luxels.hpp"

namespace cub::reference {

/// The hit's colour before light and fog.
glm::dvec3 surfaceColour(const Level& level, const View& view, const Hit& hit,
                         const Footprint& footprint, Lean lean);

glm::dvec3 shade(const Level& level, const View& view, const Luxels& luxels, const Ray& ray,
                 const Hit& hit, Lean lean);

}  // namespace cub::reference

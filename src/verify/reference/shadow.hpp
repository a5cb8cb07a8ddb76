#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"

namespace cub::reference {

/// Whether a ray from within `cell` gets to a light at its direction's end, or for the sun, out to
/// the sky. Blocks, heights and the leaves of doors cast shadows.
bool reachesLight(const Level& level, const Scene& scene, const Ray& ray, glm::ivec2 cell, bool sun,
                  Lean lean);

}  // namespace cub::reference

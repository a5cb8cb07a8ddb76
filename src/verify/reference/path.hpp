#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"
#include "verify/reference/luxels.hpp"

namespace cub::reference {

struct Seen {
  glm::dvec3 colour;
  Hit last;          ///< The last surface that gives any of the colour.
  double alpha = 1;  ///< On the screen. For bloom, it falls as the light passes white.
};

/// Follows a ray through glass, mirrors and portals, and off one polished floor.
Seen follow(const Level& level, const View& view, const Luxels& luxels, const Ray& ray, Ties& ties,
            Lean lean);

}  // namespace cub::reference

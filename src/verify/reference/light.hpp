#pragma once

#include "render/view/view.hpp"
#include "verify/reference/hit.hpp"

namespace cub::reference {

/// The light that falls on a hit, in linear units. It asks every light, and traces every shadow.
glm::dvec3 lightOn(const Level& level, const View& view, const Lighting& lighting, const Ray& ray,
                   const Hit& hit, Lean lean = Lean::None);

}  // namespace cub::reference

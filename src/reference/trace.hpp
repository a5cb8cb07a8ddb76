#pragma once

#include "reference/hit.hpp"
#include "view/view.hpp"

namespace cub::reference {

/// The first surface on the ray, which must start in an open cell.
Hit trace(const Level& level, const View& view, const Ray& ray);

}  // namespace cub::reference

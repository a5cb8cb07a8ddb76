#pragma once

#include "reference/hit.hpp"
#include "view/view.hpp"

namespace cub::reference {

/// The first surface on the ray past the distance `after`, at which it is in the open `cell`.
Hit trace(const Level& level, const View& view, const Ray& ray, glm::ivec2 cell, double after);

}  // namespace cub::reference

#pragma once

#include "plan/clearance.hpp"
#include "view/view.hpp"

namespace cub {

/// The scale at which the whole level fits a picture.
double fittingScale(const Level& level, glm::ivec2 size);

/// The map of what `eyes` sees, following the player. Its cost does not grow with open space.
View seenFromAbove(const Level& level, const ClearanceField& field, View eyes, glm::ivec2 size,
                   double scale);

}  // namespace cub

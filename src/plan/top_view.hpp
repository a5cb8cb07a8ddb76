#pragma once

#include "plan/clearance.hpp"
#include "view/view.hpp"

namespace cub {

/// In whole pixels, unless they are too few, so that the cells are all the same size.
double evenScale(double scale);
/// The scale at which the whole level fits a picture.
double fittingScale(const Level& level, glm::ivec2 size);

/// The map of what `eyes` sees, following the player. Its cost does not grow with open space.
View seenFromAbove(const Level& level, const ClearanceField& field, View eyes, glm::ivec2 size,
                   double scale);

}  // namespace cub

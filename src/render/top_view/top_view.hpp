#pragma once

#include "render/acceleration/distance_field.hpp"
#include "render/view/view.hpp"

namespace cub {

/// The width of a typical cell, in wall heights; never less than 1.
double roomSize(const Level& level);

/// In whole pixels, unless they are too few, so that the cells are all the same size.
double evenScale(double scale);
/// The scale at which the whole level fits a picture.
double fittingScale(const Level& level, glm::ivec2 size);

/// The map of what `eyes` sees, following the player. Its cost does not grow with open space.
View seenFromAbove(const Level& level, const DistanceField& field, View eyes, glm::ivec2 size,
                   double scale);

}  // namespace cub

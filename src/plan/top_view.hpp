#pragma once

#include "plan/clearance.hpp"
#include "view/view.hpp"

namespace cub {

/// The scale at which the whole level fits a picture.
double fittingScale(const Level& level, glm::ivec2 size);

/// The centre for a picture that follows the player, but shows no more than it must beyond the map.
glm::dvec2 followingCentre(const Level& level, glm::dvec2 player, glm::ivec2 size, double scale);

/// The map of what `eyes` sees. Its cost does not grow with open space.
View seenFromAbove(const Level& level, const ClearanceField& field, View eyes, glm::ivec2 size,
                   glm::dvec2 centre, double scale);

}  // namespace cub

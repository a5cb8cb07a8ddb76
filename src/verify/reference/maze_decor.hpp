#pragma once

#include <glm/vec4.hpp>

#include "verify/reference/hit.hpp"

namespace cub::reference {

/// The full look for flat-coloured thin walls: panelled, on a chequered floor, under ceiling lamps.
glm::dvec3 decorated(const Level& level, glm::dvec3 colour, const Hit& hit, glm::dvec2 span);

/// From a point within a cell to each of its sides, in wall heights and the order of kNeighbours.
glm::dvec4 distancesToSides(const Level& level, glm::dvec2 within);

}  // namespace cub::reference

#pragma once

#include "world/formats/cub/cells.hpp"

// Whether a map is walled in, and walling it. A leak is a floor cell that touches a space or the
// outside.
namespace cub {

/// A side, as an index into kNeighbours, on which the cell touches a space or the outside.
std::optional<int> openSide(const Grid<std::uint8_t>& symbols, glm::ivec2 cell);
/// Whether any cell with this character has an open side.
bool touchesOutside(const Grid<std::uint8_t>& symbols, char symbol);
size_t countLeaks(const Grid<std::uint8_t>& symbols, const Roles& roles);

/// Under the lenient rules, makes floor of the spaces that touch floor and are themselves walled
/// in.
void floorEnclosedSpaces(Grid<std::uint8_t>& symbols, const Roles& roles, const MapRows& rows,
                         Findings& findings);

/// Reports each gap. The lenient rules wall it from outside instead, which may grow the grid.
/// Returns the columns and rows added before the first.
glm::ivec2 closeMap(Grid<std::uint8_t>& symbols, const Roles& roles, const MapRows& rows,
                    Findings& findings);

}  // namespace cub

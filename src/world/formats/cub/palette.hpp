#pragma once

#include "world/formats/cub/legend.hpp"
#include "world/formats/map_rows.hpp"

namespace cub {

/// Fills in a level's cells and palette from a checked map. `plain` is a cell with the header's
/// materials. The level must have its images already.
void buildCells(Level& level, const Grid<std::uint8_t>& symbols,
                const std::map<char, CellSpec>& specs, const CellType& plain, const MapRows& rows);

}  // namespace cub

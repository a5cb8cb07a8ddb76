#pragma once

#include "world/formats/cub/cell_spec.hpp"
#include "world/formats/map_rows.hpp"

namespace cub {

/// Places the lights and pairs the portals of a level that has its cells. Throws Failure.
void addLightsAndPortals(Level& level, const Grid<std::uint8_t>& symbols,
                         const std::map<char, CellSpec>& specs, const MapRows& rows);

}  // namespace cub

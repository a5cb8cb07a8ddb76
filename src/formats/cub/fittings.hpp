#pragma once

#include "formats/cub/meaning.hpp"
#include "formats/map_rows.hpp"

namespace cub {

/// Places the lights and pairs the portals of a level that has its cells. Throws Failure.
void addFittings(Level& level, const Grid<std::uint8_t>& symbols,
                 const std::map<char, Meaning>& meanings, const MapRows& rows);

}  // namespace cub

#pragma once

#include "formats/cub/legend.hpp"
#include "formats/map_rows.hpp"

namespace cub {

/// An adventure with nothing in it yet, if the legend has enemies, items, traps, exits, locks or a
/// title.
std::optional<Adventure> adventureOf(const Legend& legend, ImageLibrary& images);

/// Places the enemies of a level that has its cells, and counts what there is to find. Throws
/// Failure.
void castAdventure(Level& level, const Grid<std::uint8_t>& symbols,
                   const std::map<char, Meaning>& meanings, const MapRows& rows);

}  // namespace cub

#pragma once

#include "world/formats/cub/legend.hpp"
#include "world/formats/map_rows.hpp"

namespace cub {

/// The rules that a legend asks for, with nothing placed yet. They are the defaults unless it has
/// enemies, items, traps, exits, locks or a title.
GameRules gameRulesOf(const Legend& legend, ImageLibrary& images);

/// Places the enemies of a level that has its cells, and counts what there is to find. Throws
/// Failure.
void placeEnemiesAndExits(Level& level, const Grid<std::uint8_t>& symbols,
                          const std::map<char, CellSpec>& specs, const MapRows& rows);

}  // namespace cub

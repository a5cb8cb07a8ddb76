#pragma once

#include "game/simulation/state.hpp"

namespace cub {

/// Whether a type of cell is a shut exit that cannot be walked through.
bool barsTheWay(const Level& level, const CellType& type);
/// Opens the shut exits if the level's rules now allow it.
void openExits(Game& game, const Level& level);
bool isAtExit(const Game& game, const Level& level);

}  // namespace cub

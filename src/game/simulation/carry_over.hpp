#pragma once

#include "game/simulation/state.hpp"
#include "world/level/alignment.hpp"

// How a game goes on when its map is hot reloaded.
namespace cub {

/// The game in an edited level: as it was, wherever that still fits.
Game carryOver(const Game& played, const Level& level, const Alignment& edit = {});

}  // namespace cub

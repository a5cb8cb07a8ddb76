#pragma once

#include "game/simulation/state.hpp"

namespace cub {

bool hasKey(const Game& game, const Level& level, std::string_view key);

/// Picks up the items within the player's reach.
void pickUpItems(Game& game, const Level& level);
/// Whatever was collected in `earlier` stays so in a fresh game, where it is still there to
/// collect.
void carryItemsOver(Game& game, const Level& level, const Game& earlier);

}  // namespace cub

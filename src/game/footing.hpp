#pragma once

#include "game/state.hpp"

// Where enemies can walk, and how they find the player.
namespace cub {

constexpr int kStrongestScent = 48;  ///< So also the longest chase, in cells.

/// Whether an enemy on a floor of this height can go on to a cell, opening its door if need be.
bool isFooting(const Game& game, const Level& level, glm::ivec2 cell, double floor);

/// Spreads the scent anew when the player has changed cell, and now and then for doors' sake.
void stepScent(Game& game, const Level& level);

/// The middle of the next cell on the way to the player, if the scent shows one.
std::optional<glm::dvec2> followScent(const Game& game, const Level& level, glm::ivec2 cell);

/// Moves an enemy as far as walls and the player let it. One that is awake opens doors.
void walk(Creature& creature, Game& game, const Level& level, glm::dvec2 motion);

}  // namespace cub

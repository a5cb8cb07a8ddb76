#pragma once

#include "game/simulation/state.hpp"

// How enemies find the way to the player.
namespace cub {

constexpr int kLongestChase = 48;  ///< In cells. The field has this strength at the player.

/// Rebuilds the field when the player has changed cell, and now and then in case a door has.
void stepFlowField(Game& game, const Level& level);

/// The middle of the next cell on the way to the player, if the field shows one.
std::optional<glm::dvec2> followFlowField(const Game& game, const Level& level, glm::ivec2 cell);

}  // namespace cub

#pragma once

#include "game/state.hpp"

// Health, items, traps and exits. In a level with no adventure these do nothing.
namespace cub {

/// `from` is the way to whatever did it.
void hurt(Game& game, int damage, glm::dvec2 from);

bool hasKey(const Game& game, const Level& level, std::string_view key);
/// Whether a cell's trap or floor harms at a moment.
bool isHarming(const Level& level, const CellType& type, double seconds);

void stepVitals(Game& game, const Level& level);
/// Health and ammunition go on in a fresh level, and what was picked up stays gone.
void carryVitalsOver(Game& game, const Level& level, const Game& earlier);

}  // namespace cub

#pragma once

#include "game/simulation/state.hpp"

// Traps, harmful floors and patrols, and the damage that they and enemies do.
namespace cub {

/// `from` is the way to whatever did it.
void hurt(Game& game, int damage, glm::dvec2 from);

/// Whether a cell's trap or floor harms at a moment.
bool isHarming(const Level& level, const CellType& type, double seconds);
/// Hurts the player, at intervals, while the trap or floor underfoot is harming.
void stepTraps(Game& game, const Level& level);

/// Patrols keep to a timetable, so they need no state.
glm::dvec2 placeOnPatrol(const Patrol& patrol, double seconds);
bool isCaughtByPatrol(const Game& game, const Level& level);

}  // namespace cub

#pragma once

#include "game/state.hpp"

// Collecting, exits and enemies. In a level with no quest these do nothing.
namespace cub {

bool barsTheWay(const Level& level, const CellType& type);

/// Enemies keep to a timetable, so they need no state.
glm::dvec2 placeOnPatrol(const Patrol& patrol, double seconds);

void stepQuest(Game& game, const Level& level);
/// Whatever was collected in `earlier` stays so in a fresh level, where it is still there to
/// collect.
void carryQuestOver(Game& game, const Level& level, const Game& earlier);
void showEnemies(Scene& scene, const Level& level, double seconds);

}  // namespace cub

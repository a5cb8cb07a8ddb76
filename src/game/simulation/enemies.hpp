#pragma once

#include "game/simulation/state.hpp"

// What enemies decide and do.
namespace cub {

void spawnEnemies(Game& game, const Level& level);
void stepEnemies(Game& game, const Level& level);

/// Sends after the player all who are within earshot on foot.
void wakeEnemies(Game& game, const Level& level);
/// `way` is the one in which the shot was going.
void wound(Enemy& enemy, Game& game, const Level& level, int wounds, glm::dvec2 way);

/// In a fresh level, those that were roused in `earlier` stay as they were, wherever that still
/// fits.
void carryEnemiesOver(Game& game, const Level& level, const Game& earlier);

/// Whether a living one has its middle there.
bool hasEnemyIn(const Game& game, glm::ivec2 cell);

const EnemyType& typeOf(const Enemy& enemy, const Level& level);
glm::dvec3 chestOf(const Enemy& enemy, const Level& level);

}  // namespace cub

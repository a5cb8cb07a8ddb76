#pragma once

#include "game/state.hpp"

// What enemies decide and do. In a level with no adventure there are none.
namespace cub {

void spawnCreatures(Game& game, const Level& level);
void stepCreatures(Game& game, const Level& level);

/// Sends after the player all who are within earshot on foot.
void wakeCreatures(Game& game, const Level& level);
/// `way` is the one in which the shot was going.
void wound(Creature& creature, Game& game, const Level& level, int wounds, glm::dvec2 way);

/// In a fresh level, those that were roused in `earlier` stay as they were, wherever that still
/// fits.
void carryCreaturesOver(Game& game, const Level& level, const Game& earlier);

/// Whether a living one has its middle there.
bool hasCreatureIn(const Game& game, glm::ivec2 cell);

const Breed& breedOf(const Creature& creature, const Level& level);
glm::dvec3 chestOf(const Creature& creature, const Level& level);

}  // namespace cub

#pragma once

#include "game/state.hpp"

// Doors and secret walls.
namespace cub {

/// The door or secret wall that the player would use.
std::optional<glm::ivec2> fixtureAhead(const Game& game, const Level& level);
void useFixture(Game& game, const Level& level);

bool isUnpushedSecret(const Game& game, const Level& level, glm::ivec2 cell);
/// Opens a door, or keeps it from shutting yet.
void holdOpen(Game& game, glm::ivec2 cell);
/// Whether a cell is on the track of a secret wall that is still moving.
bool isSweptBySecret(const Game& game, glm::ivec2 cell);
bool isUnderSecret(const Game& game, glm::dvec2 place);

/// Moves them by one step, but never into the player, and no door onto an enemy.
void stepFixtures(Game& game, const Level& level);

/// Sets them in `game`, in a fresh level, as they were in `earlier`, wherever they still fit.
void carryFixturesOver(Game& game, const Level& level, const Game& earlier);

/// Adds them to a scene as they are `fraction` of the way through the last step.
void showFixtures(Scene& scene, const Game& game, const Level& level, double fraction);

/// The level with all those near a place caught `share` of the way through their motion.
Scene sceneAjar(const Level& level, glm::dvec2 near, double share);

}  // namespace cub

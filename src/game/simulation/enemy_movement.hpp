#pragma once

#include "game/simulation/state.hpp"

namespace cub {

/// Whether an enemy on a floor of this height will go on to a cell, opening its door if need be.
bool enemyCanEnter(const Game& game, const Level& level, glm::ivec2 cell, double floor);
/// Where an enemy's step into a cell ends, which a portal may put far away; none if it is barred.
std::optional<glm::ivec2> cellEntered(const Game& game, const Level& level, glm::ivec2 cell,
                                      double floor);

/// Moves an enemy as far as walls and the player let it. One that is awake opens doors.
void moveEnemy(Enemy& enemy, Game& game, const Level& level, glm::dvec2 motion);

}  // namespace cub

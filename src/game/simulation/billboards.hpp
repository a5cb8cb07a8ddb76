#pragma once

#include "game/simulation/state.hpp"

namespace cub {

/// Adds enemies, missiles and sparks to a scene, as they are `fraction` of the way through the last
/// step.
void addBillboards(Scene& scene, const Game& game, const Level& level, double fraction);
void addPatrols(Scene& scene, const Level& level, double seconds);

/// The light of the last shot, from 0 to 1.
double flashOf(const Game& game, double fraction);

}  // namespace cub

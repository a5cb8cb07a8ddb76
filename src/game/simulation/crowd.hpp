#pragma once

#include "game/simulation/state.hpp"

namespace cub {

/// For each enemy, this step's share of the push from those that it overlaps.
std::vector<glm::dvec2> jostlesOf(const Game& game, const Level& level);

}  // namespace cub

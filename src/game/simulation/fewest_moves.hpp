#pragma once

#include "world/level/level.hpp"

namespace cub {

/// The shortest win of a level that counts moves, with no patrols and up to 15 things to collect.
std::optional<int> fewestMoves(const Level& level);

}  // namespace cub

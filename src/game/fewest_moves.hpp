#pragma once

#include "level/level.hpp"

namespace cub {

/// The shortest win of a quest with no enemies and up to 15 things to collect.
std::optional<int> fewestMoves(const Level& level);

}  // namespace cub

#pragma once

#include "game/simulation/state.hpp"

namespace cub {

/// What the player has done of all that there is to do.
struct Score {
  double seconds = 0;
  int slain = 0;
  int treasures = 0;
  int secrets = 0;

  bool operator==(const Score&) const = default;
};
Score scoreOf(const Game& game, const Level& level);

/// The map that a won game leads to; empty if none.
std::string nextMap(const Game& game, const Level& level);

}  // namespace cub

#pragma once

#include "game/simulation/state.hpp"

// What the use key does.
namespace cub {

/// The door or push wall that the player would use.
std::optional<glm::ivec2> usableAhead(const Game& game, const Level& level);
void useWhatIsAhead(Game& game, const Level& level);

}  // namespace cub

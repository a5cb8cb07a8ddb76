#pragma once

#include <span>

#include "app/audio/speaker.hpp"
#include "game/simulation/state.hpp"

namespace cub {

/// Plays a game's events as its player hears them.
void sound(Speaker& speaker, const Game& game, std::span<const Event> events);

}  // namespace cub

#pragma once

#include <span>

#include "audio/speaker.hpp"
#include "game/state.hpp"

namespace cub {

/// Plays a game's events as its player hears them.
void sound(Speaker& speaker, const Game& game, std::span<const Event> events);

}  // namespace cub

#include "app/window/sounds.hpp"

#include <algorithm>
#include <cmath>

namespace cub {
namespace {

/// In the order of Cue.
constexpr auto kNames = std::to_array<std::string_view>(
    {"step",  "land",     "door_open", "door_shut", "locked", "secret", "potion", "ammo",
     "key",   "treasure", "shot",      "empty",     "hurt",   "death",  "win",    "notice",
     "swing", "throw",    "burst",     "pain",      "slain",  "portal", "gate"});
static_assert(kNames.size() == static_cast<size_t>(Cue::Gate) + 1);

/// Larger things are deeper, and what is heard again and again is never quite the same.
double pitchOf(const Event& event, std::int64_t step) {
  const bool varies = event.place || event.cue == Cue::Step || event.cue == Cue::Shot;
  const double wobble = varies ? 1 + 0.05 * std::sin(2.4 * static_cast<double>(step)) : 1;
  return std::clamp(wobble / event.size, 0.55, 1.7);
}

}  // namespace

void sound(Speaker& speaker, const Game& game, std::span<const Event> events) {
  speaker.setListener(game.player.eye(), forwardOf(game.player.pose.heading));
  for (const Event& event : events)
    speaker.play(kNames[static_cast<size_t>(event.cue)], event.place, pitchOf(event, game.steps));
}

}  // namespace cub

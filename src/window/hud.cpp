#include "window/hud.hpp"

#include <fmt/core.h>

#include "game/fixtures.hpp"
#include "window/ui.hpp"

namespace cub {

void Hud::say(std::string message) {
  message_ = std::move(message);
  shownFor_ = {};
}

bool Hud::expire() {
  constexpr double kMessageMs = 4000;
  if (message_.empty() || shownFor_.milliseconds() < kMessageMs) return false;
  message_.clear();
  return true;
}

void Hud::draw(const Game& game, const Level& level, const Settings& settings) const {
  if (!message_.empty()) drawLabel(message_, {0, 1}, true);
  // Only doors are pointed out; a secret wall stays one.
  const std::optional<glm::ivec2> ahead = fixtureAhead(game, level);
  if (!ahead || level.typeAt(*ahead).shape != Shape::Door || game.doors.contains(*ahead)) return;
  const auto [first, second] = settings.bindings[static_cast<size_t>(Action::Use)];
  drawLabel(fmt::format("{}: open", keyLabel(first != 0 ? first : second)), {0.5, 0.8}, true);
}

}  // namespace cub

#include "app/ui/hud.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/ui/widgets.hpp"
#include "game/simulation/items.hpp"
#include "game/simulation/score.hpp"
#include "game/simulation/use.hpp"

namespace cub {
namespace {

std::string keyFor(Action action, const Settings& settings) {
  const auto [first, second] = settings.bindings[static_cast<size_t>(action)];
  return keyLabel(first != 0 ? first : second);
}

void drawTitle(const Game& game, const Level& level, const Settings& settings) {
  constexpr double kSeconds = 6;
  const auto opacity = static_cast<float>(std::min(kSeconds - game.secondsSince(0), 1.0));
  if (opacity <= 0) return;
  const glm::vec4 fade(1, 1, 1, opacity);
  const glm::vec2 middle = screenSize() * glm::vec2(0.5, 0.34);
  if (!level.rules.title.empty() || !level.rules.brief.empty()) {
    const float reach = 44 * uiPixel();
    for (const float side : {-reach, reach})
      shade({0, middle.y}, {screenSize().x, middle.y + side}, {0, 0, 0, 0.65F * opacity}, 1);
  }
  drawText(level.rules.title, middle, {0.5, 1}, 2 * uiPixel(), kGold * fade);
  drawText(level.rules.brief, middle, {0.5, -0.2}, uiPixel(), kParchment * fade);
  if (!level.hasEnemies()) return;
  drawText(fmt::format("{}: fire\n{}: open\n{}: jump\nP: pause", keyFor(Action::Fire, settings),
                       keyFor(Action::Use, settings), keyFor(Action::Jump, settings)),
           glm::vec2(8 * uiPixel()), {0, 0}, uiPixel(), kParchment * fade);
}

/// Only doors and gates are pointed out; a secret wall stays one.
std::string promptOf(const Game& game, const Level& level, const Settings& settings) {
  const glm::dvec2 front = game.player.pose.position + forwardOf(game.player.pose.heading) * 0.9;
  if (level.hasEnemies() && level.contains(front) &&
      game.types.typeAt(level, cellOf(front)).shape == Shape::ShutExit)
    return "Shut while its guard lives";
  const std::optional<glm::ivec2> ahead = usableAhead(game, level);
  if (!ahead || level.typeAt(*ahead).shape != Shape::Door || game.doors.contains(*ahead)) return {};
  const std::string& key = level.typeAt(*ahead).effect.key;
  if (!hasKey(game, level, key)) return fmt::format("Locked: find the {} key", key);
  return fmt::format("{}: {}", keyFor(Action::Use, settings), key.empty() ? "open" : "unlock");
}

}  // namespace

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

void Hud::follow(const Game& game, const Level& level, std::span<const Event> events) {
  if (!level.rules.hasHealth) return;
  for (const Event& event : events) {
    if (event.cue == Cue::Secret) say("A secret!");
    if (event.cue == Cue::Gate) say("The way out is open");
    if (event.cue == Cue::Key) say("You found a key");
    if (event.cue == Cue::Treasure)
      say(fmt::format("Treasure: {} of {}", scoreOf(game, level).treasures, level.rules.treasures));
  }
}

void Hud::draw(const Game& game, const Level& level, const Settings& settings) const {
  if (!message_.empty())
    drawLabel(message_, level.rules.hasHealth ? glm::vec2(0.5, 0.12) : glm::vec2(0, 1), true);
  if (level.rules.countsMoves) {
    const int total = level.rules.itemsToLeave;
    drawLabel(fmt::format("Moves {}   Gems {}/{}{}", game.moves, game.collection.size(), total,
                          std::ssize(game.collection) == total ? "   The way out is open" : ""),
              {0, 0}, true);
  }
  if (game.ending != Ending::None) return;
  drawTitle(game, level, settings);
  if (const std::string prompt = promptOf(game, level, settings); !prompt.empty())
    drawLabel(prompt, {0.5, 0.62}, true);
}

}  // namespace cub

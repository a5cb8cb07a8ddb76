#include "window/hud.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include "game/fewest_moves.hpp"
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

void Hud::follow(const Game& game, const Level& level) {
  if (!level.quest || (movesTold_ == game.moves && endingTold_ == game.ending)) return;
  if (game.moves < movesTold_) movesTold_ = 0;
  while (movesTold_ < game.moves) fmt::print("Moves: {}\n", ++movesTold_);
  if (game.ending != endingTold_ && game.ending != Ending::None) {
    fewestMoves_ = game.ending == Ending::Won ? fewestMoves(level) : std::nullopt;
    fmt::print("{}{}\n", game.ending == Ending::Won ? "You win!" : "Caught!",
               fewestMoves_ ? fmt::format(" The fewest possible is {}.", *fewestMoves_) : "");
  }
  endingTold_ = game.ending;
  std::fflush(stdout);
}

bool Hud::drawEnding(const Game& game) const {
  bool again = false;
  drawDialog(game.ending == Ending::Won ? "You win!" : "Caught!", true, [&] {
    ImGui::TextUnformatted(fmt::format("Moves: {}", game.moves).c_str());
    if (fewestMoves_) ImGui::Text("Fewest possible: %d", *fewestMoves_);
    again = ImGui::Button("Play again (R)");
    ImGui::SetItemDefaultFocus();
    ImGui::SameLine();
    ImGui::TextDisabled("Esc quits");
  });
  return again;
}

bool Hud::draw(const Game& game, const Level& level, const Settings& settings) const {
  if (!message_.empty()) drawLabel(message_, {0, 1}, true);
  if (level.quest) {
    const int total = level.quest->collectibles;
    drawLabel(fmt::format("Moves {}   Gems {}/{}{}", game.moves, game.collection.size(), total,
                          std::ssize(game.collection) == total ? "   The way out is open" : ""),
              {0, 0}, true);
  }
  // Only doors are pointed out; a secret wall stays one.
  const std::optional<glm::ivec2> ahead = fixtureAhead(game, level);
  if (ahead && level.typeAt(*ahead).shape == Shape::Door && !game.doors.contains(*ahead)) {
    const auto [first, second] = settings.bindings[static_cast<size_t>(Action::Use)];
    drawLabel(fmt::format("{}: open", keyLabel(first != 0 ? first : second)), {0.5, 0.8}, true);
  }
  return game.ending != Ending::None && drawEnding(game);
}

}  // namespace cub

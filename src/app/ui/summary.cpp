#include "app/ui/summary.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include "game/simulation/fewest_moves.hpp"
#include "game/simulation/score.hpp"

namespace cub {

std::string clockTime(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

Summary::Summary(const Game& game, const Level& level) {
  if (level.rules.countsMoves) {
    describeMoves(game, level);
  } else {
    describeScore(game, level);
  }
  const bool won = game.ending == Ending::Won;
  const std::string next = nextMap(game, level);
  if (!next.empty()) offer({"Next level", "Enter"}, {Choice::Kind::Open, next});
  const bool isTheEnd = won && !level.rules.countsMoves && next.empty();
  if (isTheEnd) offer({"Title screen"}, {Choice::Kind::Title});
  offer({won ? "Play again" : "Try again", "R"}, {Choice::Kind::Restart});
  if (!isTheEnd) offer({"Title screen"}, {Choice::Kind::Title});
}

void Summary::offer(ChoiceList::Item item, Choice choice) {
  items_.push_back(std::move(item));
  choices_.push_back(std::move(choice));
}

void Summary::describeMoves(const Game& game, const Level& level) {
  announcement_ = title_ = game.ending == Ending::Won ? "You win!" : "Caught!";
  figures_.emplace_back("Moves", std::to_string(game.moves));
  if (const auto fewest = game.ending == Ending::Won ? fewestMoves(level) : std::nullopt) {
    figures_.emplace_back("Fewest possible", std::to_string(*fewest));
    announcement_ += fmt::format(" The fewest possible is {}.", *fewest);
  }
}

void Summary::describeScore(const Game& game, const Level& level) {
  const Score score = scoreOf(game, level);
  const std::string name = level.rules.title.empty() ? "Level" : level.rules.title;
  title_ = nextMap(game, level).empty() ? "The end. You win!" : name + " cleared";
  if (game.ending == Ending::Lost) title_ = "You died";
  announcement_ = fmt::format("{}: {} after {}", name, game.ending == Ending::Won ? "won" : "lost",
                              clockTime(score.seconds));
  figures_.emplace_back("Time", clockTime(score.seconds));
  const auto count = [&](const char* label, int found, std::int64_t total) {
    if (total > 0) figures_.emplace_back(label, fmt::format("{} / {}", found, total));
  };
  count("Enemies", score.slain, std::ssize(game.enemies));
  count("Treasure", score.treasures, level.rules.treasures);
  count("Secrets", score.secrets, level.rules.secrets);
}

Choice Summary::draw(const Devices& devices) {
  std::optional<size_t> taken;
  drawDialog(title_, true, [&] {
    const float em = ImGui::GetFontSize();
    const float left = ImGui::GetCursorPosX();
    for (const auto& [label, figure] : figures_) {
      ImGui::SetCursorPosX(left + em / 2);
      ImGui::TextUnformatted(label.c_str());
      ImGui::SameLine(left + 11.5F * em - ImGui::CalcTextSize(figure.c_str()).x);
      ImGui::TextUnformatted(figure.c_str());
    }
    ImGui::Separator();
    taken = list_.draw(items_, devices);
  });
  return taken ? choices_[*taken] : Choice();
}

}  // namespace cub

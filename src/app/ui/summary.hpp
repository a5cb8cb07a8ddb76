#pragma once

#include "app/ui/choice.hpp"
#include "app/ui/widgets.hpp"
#include "game/simulation/state.hpp"

namespace cub {

/// Like 2:07.
std::string clockTime(double seconds);

/// The dialog after a game is won or lost.
class Summary {
 public:
  Summary(const Game& game, const Level& level);

  /// As a line for standard output.
  const std::string& announcement() const { return announcement_; }
  Choice draw(const Devices& devices);

 private:
  void describeMoves(const Game& game, const Level& level);
  void describeScore(const Game& game, const Level& level);
  void offer(ChoiceList::Item item, Choice choice);

  std::string title_;
  std::string announcement_;
  std::vector<std::pair<std::string, std::string>> figures_;
  std::vector<ChoiceList::Item> items_;
  std::vector<Choice> choices_;
  ChoiceList list_;
};

}  // namespace cub

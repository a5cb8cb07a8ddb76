#pragma once

#include "base/stopwatch.hpp"
#include "controls/settings.hpp"
#include "game/state.hpp"

namespace cub {

/// The words over the picture: a passing message, what the use key would do, and a quest's score.
class Hud {
 public:
  void say(std::string message);
  /// True once when a message has had its time.
  bool expire();

  /// Prints each new move of a quest, and its ending, on standard output.
  void follow(const Game& game, const Level& level);

  /// Returns true if the player chose to play again.
  bool draw(const Game& game, const Level& level, const Settings& settings) const;

 private:
  bool drawEnding(const Game& game) const;

  std::int64_t movesTold_ = 0;
  Ending endingTold_ = Ending::None;
  std::optional<int> fewestMoves_;
  std::string message_;
  Stopwatch shownFor_;
};

}  // namespace cub

#pragma once

#include "base/stopwatch.hpp"
#include "controls/settings.hpp"
#include "game/state.hpp"

namespace cub {

/// The words over the picture: a passing message, a level's title, what the use key would do, and a
/// quest's score.
class Hud {
 public:
  void say(std::string message);
  /// True once when a message has had its time.
  bool expire();

  /// Puts events into words.
  void follow(const Game& game, const Level& level, std::span<const Event> events);

  void draw(const Game& game, const Level& level, const Settings& settings) const;

 private:
  std::string message_;
  Stopwatch shownFor_;
};

}  // namespace cub

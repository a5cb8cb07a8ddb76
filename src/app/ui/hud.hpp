#pragma once

#include "app/controls/settings.hpp"
#include "core/base/stopwatch.hpp"
#include "game/simulation/state.hpp"

namespace cub {

/// The words over the picture: a passing message, a level's title, what the use key would do, and a
/// count of moves.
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

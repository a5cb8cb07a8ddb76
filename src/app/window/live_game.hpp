#pragma once

#include <deque>
#include <utility>

#include "app/controls/devices.hpp"
#include "game/replay/recording.hpp"
#include "game/simulation/game.hpp"
#include "world/level/alignment.hpp"

namespace cub {

/// Runs the fixed-step game against the clock, and gives frames a moment between its steps.
class LiveGame {
 public:
  LiveGame(const Level& level, const Pose& start)
      : game_(startGame(level, start)),
        before_(game_.player.pose),
        hero_(game_.player.pose.position),
        fromStart_(start == level.start) {}

  /// Takes in a frame's controls, for walking or for hopping from cell to cell on a board.
  void walk(const Controls& controls);
  void hop(const Controls& controls);
  void restart() { pending_.restart = true; }

  /// Takes as many steps as have fallen due, and returns what happened in them. `recording` may be
  /// null.
  std::vector<Event> advance(const Level& level, double seconds, Recording* recording);
  void enter(const Level& edited, const Alignment& edit);

  /// Whether this run may set records: it began at the level's own start, and the level is
  /// unedited.
  bool isRanked() const { return fromStart_ && !edited_; }

  const Game& game() const { return game_; }
  Pose pose() const;
  /// The player's place on a board, gliding after each hop.
  glm::dvec2 hero() const { return hero_; }
  Scene scene(const Level& level) const { return sceneOf(game_, level, fraction()); }
  double time() const { return (static_cast<double>(game_.steps) + fraction()) * kStepSeconds; }

  /// Of the way through the last step.
  double fraction() const { return game_.ending == Ending::None ? owed_ / kStepSeconds : 1; }
  double secondsSinceEnding() const { return ended_; }

 private:
  glm::ivec2 nextHop();

  Game game_;
  Pose before_;
  glm::dvec2 hero_;
  bool fromStart_;
  bool edited_ = false;
  double owed_ = 0;  ///< Seconds not yet stepped through.
  double ended_ = 0;
  Input held_;
  Input pending_;  ///< What happened once, perhaps in a frame too short to hold a step.
  std::deque<glm::ivec2> hops_;
  int stepsToRepeat_ = 0;
};

}  // namespace cub

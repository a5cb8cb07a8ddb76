#pragma once

#include <deque>
#include <utility>

#include "controls/devices.hpp"
#include "game/game.hpp"
#include "game/script.hpp"

namespace cub {

/// Runs the fixed-step game against the clock, and gives frames a moment between its steps.
class LiveGame {
 public:
  explicit LiveGame(const Game& game)
      : game_(game), before_(game.pose), hero_(game.pose.position) {}

  /// Takes in a frame's controls, for walking or for hopping from cell to cell on a board.
  void walk(const Controls& controls);
  void hop(const Controls& controls);
  void restart() { pending_.restart = true; }

  /// Takes as many steps as have fallen due, and returns what happened in them.
  std::vector<Event> advance(const Level& level, double seconds);
  void enter(const Level& edited);

  void startRecording() { recording_.emplace(); }
  std::optional<Script> stopRecording() { return std::exchange(recording_, std::nullopt); }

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
  double owed_ = 0;  ///< Seconds not yet stepped through.
  double ended_ = 0;
  Input held_;
  Input pending_;  ///< What happened once, perhaps in a frame too short to hold a step.
  std::deque<glm::ivec2> hops_;
  int stepsToRepeat_ = 0;
  std::optional<Script> recording_;
};

}  // namespace cub

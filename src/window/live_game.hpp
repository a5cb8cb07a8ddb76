#pragma once

#include <utility>

#include "controls/devices.hpp"
#include "game/game.hpp"
#include "game/script.hpp"

namespace cub {

/// Runs the fixed-step game against the clock, and gives frames a moment between its steps.
class LiveGame {
 public:
  explicit LiveGame(const Game& game) : game_(game), before_(game.pose) {}

  /// Takes as many steps as have fallen due. `controls` is null while the player's are elsewhere.
  void advance(const Level& level, const Controls* controls, double seconds);
  void enter(const Level& edited);

  void startRecording() { recording_.emplace(); }
  std::optional<Script> stopRecording() { return std::exchange(recording_, std::nullopt); }

  const Game& game() const { return game_; }
  Pose pose() const;
  Scene scene(const Level& level) const { return sceneOf(game_, level, owed_ / kStepSeconds); }
  double time() const { return static_cast<double>(game_.steps) * kStepSeconds + owed_; }

 private:
  Game game_;
  Pose before_;
  double owed_ = 0;  ///< Seconds not yet stepped through.
  // What happened in frames too short to hold a step.
  glm::dvec2 mouseLook_{0};
  bool use_ = false;
  bool jump_ = false;
  std::optional<Script> recording_;
};

}  // namespace cub

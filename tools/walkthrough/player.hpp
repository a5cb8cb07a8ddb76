#pragma once

#include <span>

#include "route.hpp"

namespace cub::walkthrough {

/// Plays a level with the actions of a script, and writes them down: it shoots what it can, finds
/// every key, treasure and secret that it can reach, and leaves.
class Player {
 public:
  explicit Player(const Level& level);

  /// Stops when the game ends, or there is nothing left to try.
  void play();
  const Game& game() const { return game_; }
  const std::string& script() const { return script_; }

 private:
  void act(const std::string& line);
  void turnTo(double heading);
  void walkTo(glm::dvec2 place);
  std::optional<double> aimFrom(const Pose& pose, bool atGuardsOnly);
  void dodge();
  bool shoot();
  void take(std::span<const Move> route);
  bool pursue(const std::function<bool(glm::ivec2)>& isWanted);
  bool isWorthFetching(glm::ivec2 cell) const;
  bool huntGuards();

  const Level& level_;
  Game game_;
  std::string script_;
};

}  // namespace cub::walkthrough

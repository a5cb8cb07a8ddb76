#include "game/game.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "game/collision.hpp"

namespace cub {

Game startGame(const Level& level) {
  return {level.start};
}

Game carryOver(Game game, const Level& level) {
  if (level.isOpen(game.pose.position)) {
    game.pose.position = standClear(level, game.pose.position);
  } else {
    game.pose = level.start;
  }
  return game;
}

void step(Game& game, const Level& level, const Input& input) {
  Pose& pose = game.pose;
  pose.heading = wrapHeading(pose.heading + input.turn);
  glm::dvec2 wish = forwardOf(pose.heading) * input.forward + rightOf(pose.heading) * input.right;
  wish /= std::max(1.0, glm::length(wish));  // Two keys are no faster than one.
  pose.position = slide(level, pose.position, wish * kWalkSpeed * kStepSeconds);
  ++game.steps;
}

Pose poseBetween(const Pose& before, const Pose& after, double fraction) {
  const auto mix = [&](auto from, auto to) { return from + (to - from) * fraction; };
  const double turn = std::remainder(after.heading - before.heading, 360.0);
  return {mix(before.position, after.position), wrapHeading(before.heading + turn * fraction),
          mix(before.pitch, after.pitch), mix(before.eyeHeight, after.eyeHeight)};
}

}  // namespace cub

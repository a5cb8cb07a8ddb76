#include "game/game.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "game/collision.hpp"
#include "game/fixtures.hpp"

namespace cub {
namespace {

constexpr double kRunSpeed = 5.4;
constexpr double kCrouchSpeed = 1.5;
constexpr double kCrouchingEye = 0.28;
constexpr double kStoopSpeed = 1.6;
constexpr double kGravity = 9;
constexpr double kJumpSpeed = 2.3;  // Rises 0.3, which keeps the eye under the ceiling.

void stepHeight(Game& game, const Input& input) {
  if (input.jump && game.feet == 0) game.climb = kJumpSpeed;
  game.feet = std::max(0.0, game.feet + game.climb * kStepSeconds);
  game.climb = game.feet > 0 ? game.climb - kGravity * kStepSeconds : 0;
  const double stoop = kStoopSpeed * kStepSeconds;
  game.stature = std::clamp(input.crouch ? kCrouchingEye : kStandingEye, game.stature - stoop,
                            game.stature + stoop);
  game.pose.eyeHeight = game.feet + game.stature;
}

}  // namespace

Game startGame(const Level& level) {
  return {level.start};
}

Game carryOver(const Game& earlier, const Level& level) {
  Game game = startGame(level);
  game.steps = earlier.steps;
  carryFixturesOver(game, level, earlier);
  const glm::dvec2 place = earlier.pose.position;
  const std::optional<glm::dvec2> clear =
      level.contains(place) ? standClear(game, level, place) : std::nullopt;
  if (clear) {
    game.pose = earlier.pose;
    game.pose.position = *clear;
  } else if (standClear(game, level, level.start.position) != level.start.position) {
    return startGame(level);  // A secret wall has been pushed onto the start.
  }
  return game;
}

double speedOf(const Input& input) {
  if (input.crouch) return kCrouchSpeed;
  return input.run ? kRunSpeed : kWalkSpeed;
}

void step(Game& game, const Level& level, const Input& input) {
  Pose& pose = game.pose;
  pose.heading = wrapHeading(pose.heading + input.turn);
  if (input.look != 0)
    pose.pitch = std::clamp(pose.pitch + input.look, -kSteepestPitch, kSteepestPitch);
  if (input.forward != 0 || input.right != 0) {
    glm::dvec2 wish = forwardOf(pose.heading) * input.forward + rightOf(pose.heading) * input.right;
    wish /= std::max(1.0, glm::length(wish));  // Two keys are no faster than one.
    pose.position = slide(game, level, wish * speedOf(input) * kStepSeconds);
  }
  stepHeight(game, input);
  if (input.use) useFixture(game, level);
  stepFixtures(game, level);
  ++game.steps;
}

Scene sceneOf(const Game& game, const Level& level, double fraction) {
  Scene scene = game.types;
  showFixtures(scene, game, level, fraction);
  return scene;
}

Pose poseBetween(const Pose& before, const Pose& after, double fraction) {
  const auto mix = [&](auto from, auto to) { return from + (to - from) * fraction; };
  const double turn = std::remainder(after.heading - before.heading, 360.0);
  return {mix(before.position, after.position), wrapHeading(before.heading + turn * fraction),
          mix(before.pitch, after.pitch), mix(before.eyeHeight, after.eyeHeight)};
}

}  // namespace cub

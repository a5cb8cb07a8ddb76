#include "game/game.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "game/collision.hpp"
#include "game/fixtures.hpp"
#include "game/quest.hpp"

namespace cub {
namespace {

constexpr double kRunSpeed = 5.4;
constexpr double kCrouchSpeed = 1.5;
constexpr double kDeepestStoop = 0.44;  // As a share of the eye's height.
constexpr double kHighestEye = 0.97;
constexpr double kStoopSpeed = 1.6;
constexpr double kGravity = 9;
constexpr double kJumpSpeed = 2.3;

void stepHeight(Game& game, const Level& level, const Input& input) {
  if (input.jump && game.feet == 0) game.climb = kJumpSpeed;
  game.feet = std::max(0.0, game.feet + game.climb * kStepSeconds);
  game.climb = game.feet > 0 ? game.climb - kGravity * kStepSeconds : 0;
  const double standing = level.start.eyeHeight;
  const double pace = kStoopSpeed * kStepSeconds;
  game.stoop =
      std::clamp(input.crouch ? standing * kDeepestStoop : 0, game.stoop - pace, game.stoop + pace);
  game.pose.eyeHeight =
      std::min(game.feet + standing - game.stoop, std::max(standing, kHighestEye));
}

/// To the middle of the next cell, if the way there is clear.
void hop(Game& game, const Level& level, glm::ivec2 way) {
  const glm::ivec2 cell = cellOf(game.pose.position);
  const auto side = static_cast<int>(std::ranges::find(kNeighbours, way) - kNeighbours.begin());
  const glm::dvec2 target = centreOf(cell + way);
  game.pose.heading = 90 * side;
  if (!level.typeAt(cell).hasThinWall(side) && standClear(game, level, target) == target)
    game.pose.position = target;
}

}  // namespace

Game startGame(const Level& level) {
  return {level.start};
}

Game carryOver(const Game& earlier, const Level& level) {
  Game game = startGame(level);
  game.steps = earlier.steps;
  game.moves = earlier.moves;
  carryFixturesOver(game, level, earlier);
  carryQuestOver(game, level, earlier);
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
  if (input.restart) game = startGame(level);
  if (game.ending != Ending::None) return;
  Pose& pose = game.pose;
  const glm::ivec2 cell = cellOf(pose.position);
  if (input.hop != glm::ivec2(0)) hop(game, level, input.hop);
  pose.heading = wrapHeading(pose.heading + input.turn);
  if (input.look != 0)
    pose.pitch = std::clamp(pose.pitch + input.look, -kSteepestPitch, kSteepestPitch);
  if (input.forward != 0 || input.right != 0) {
    glm::dvec2 wish = forwardOf(pose.heading) * input.forward + rightOf(pose.heading) * input.right;
    wish /= std::max(1.0, glm::length(wish));  // Two keys are no faster than one.
    pose.position = slide(game, level, wish * speedOf(input) * kStepSeconds);
  }
  if (cellOf(pose.position) != cell) ++game.moves;
  stepHeight(game, level, input);
  if (input.use) useFixture(game, level);
  stepFixtures(game, level);
  ++game.steps;
  stepQuest(game, level);
}

Scene sceneOf(const Game& game, const Level& level, double fraction) {
  Scene scene = game.types;
  showFixtures(scene, game, level, fraction);
  showEnemies(scene, level, (static_cast<double>(game.steps) - 1 + fraction) * kStepSeconds);
  return scene;
}

Pose poseBetween(const Pose& before, const Pose& after, double fraction) {
  const auto mix = [&](auto from, auto to) { return from + (to - from) * fraction; };
  const double turn = std::remainder(after.heading - before.heading, 360.0);
  return {mix(before.position, after.position), wrapHeading(before.heading + turn * fraction),
          mix(before.pitch, after.pitch), mix(before.eyeHeight, after.eyeHeight)};
}

}  // namespace cub

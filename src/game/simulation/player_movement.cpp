#include "game/simulation/player_movement.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "game/simulation/collision.hpp"

namespace cub {
namespace {

constexpr double kRunSpeed = 5.4;
constexpr double kCrouchSpeed = 1.5;
constexpr double kDeepestStoop = 0.44;  // As a share of the eye's height.
constexpr double kStoopSpeed = 1.6;
constexpr double kGravity = 9;
constexpr double kJumpSpeed = 2.3;
constexpr double kHeardFall = 1.5;

void stepHeight(Game& game, const Level& level, const Input& input) {
  Player& player = game.player;
  const Headroom room = headroomAt(game, level, player.pose.position);
  const double standing = level.start.eyeHeight;
  const double deepest = standing * kDeepestStoop;
  if (input.jump && player.feet <= room.floor) {
    player.climb = kJumpSpeed;
    player.isJumping = true;
  }
  // The feet take a step up at once, and the eye follows.
  player.stoop = std::min(player.stoop + std::max(room.floor - player.feet, 0.0), deepest);
  const double highest = std::max(room.floor, room.ceiling - statureOf(game));
  if (player.feet >= highest) player.climb = std::min(player.climb, 0.0);
  player.feet = std::clamp(player.feet + player.climb * kStepSeconds, room.floor, highest);
  if (player.feet <= room.floor && player.climb < -kHeardFall) game.events.push_back({Cue::Land});
  player.climb = player.feet > room.floor ? player.climb - kGravity * kStepSeconds : 0;
  player.isJumping = player.isJumping && player.feet > room.floor;

  const double pace = kStoopSpeed * kStepSeconds;
  player.stoop = std::clamp(input.crouch ? deepest : 0, player.stoop - pace, player.stoop + pace);
  if (room.ceiling - player.feet < 1)
    player.stoop = std::max(player.stoop, player.feet + standing + kAboveTheEye - room.ceiling);
  player.pose.eyeHeight = player.feet + standing - player.stoop;
}

void crossPortal(Game& game, const Level& level) {
  Pose& pose = game.player.pose;
  const glm::ivec2 cell = cellOf(pose.position);
  if (level.typeAt(cell).shape != Shape::Portal) return;
  const Portal& portal = level.typeAt(cell).portal;
  pose.position = portal.landing(cell, pose.position);
  pose.heading = wrapHeading(pose.heading + 90 * portal.turns);
  pose.eyeHeight += portal.rise;
  game.player.feet += portal.rise;
  game.events.push_back({Cue::Portal});
}

void tread(Game& game, double distance) {
  Player& player = game.player;
  if (player.climb != 0) return;
  const double footfalls = std::floor(player.walked / kFootfall);
  player.walked += distance;
  if (std::floor(player.walked / kFootfall) > footfalls) game.events.push_back({Cue::Step});
}

/// To the middle of the next cell, if the way there is clear.
void hop(Game& game, const Level& level, glm::ivec2 way) {
  const auto side = static_cast<int>(std::ranges::find(kNeighbours, way) - kNeighbours.begin());
  game.player.pose.heading = 90 * side;
  if (canWalkToNextCell(game, level, side))
    game.player.pose.position = centreOf(cellOf(game.player.pose.position) + way);
}

}  // namespace

Pose turned(Pose pose, glm::dvec2 look) {
  pose.heading = wrapHeading(pose.heading + look.x);
  if (look.y != 0) pose.pitch = std::clamp(pose.pitch + look.y, -kSteepestPitch, kSteepestPitch);
  return pose;
}

double speedOf(const Input& input) {
  if (input.crouch) return kCrouchSpeed;
  return input.run ? kRunSpeed : kWalkSpeed;
}

void movePlayer(Game& game, const Level& level, const Input& input) {
  Pose& pose = game.player.pose;
  const glm::dvec2 from = pose.position;
  if (input.hop != glm::ivec2(0)) hop(game, level, input.hop);
  pose = turned(pose, {input.turn, input.look});
  if (input.forward != 0 || input.right != 0) {
    glm::dvec2 wish = forwardOf(pose.heading) * input.forward + rightOf(pose.heading) * input.right;
    wish /= std::max(1.0, glm::length(wish));  // Two keys are no faster than one.
    pose.position = slide(game, level, wish * speedOf(input) * kStepSeconds);
  }
  tread(game, glm::length((pose.position - from) * level.cellSize));
  crossPortal(game, level);
  if (cellOf(pose.position) != cellOf(from)) ++game.moves;
  stepHeight(game, level, input);
}

}  // namespace cub

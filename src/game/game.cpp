#include "game/game.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/collision.hpp"
#include "game/creatures.hpp"
#include "game/figures.hpp"
#include "game/fixtures.hpp"
#include "game/quest.hpp"
#include "game/shots.hpp"
#include "game/vitals.hpp"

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
  const Headroom room = headroomAt(game, level, game.pose.position);
  const double standing = level.start.eyeHeight;
  const double deepest = standing * kDeepestStoop;
  if (input.jump && game.feet <= room.floor) {
    game.climb = kJumpSpeed;
    game.isJumping = true;
  }
  // The feet take a step up at once, and the eye follows.
  game.stoop = std::min(game.stoop + std::max(room.floor - game.feet, 0.0), deepest);
  const double highest = std::max(room.floor, room.ceiling - statureOf(game));
  if (game.feet >= highest) game.climb = std::min(game.climb, 0.0);
  game.feet = std::clamp(game.feet + game.climb * kStepSeconds, room.floor, highest);
  if (game.feet <= room.floor && game.climb < -kHeardFall) game.events.push_back({Cue::Land});
  game.climb = game.feet > room.floor ? game.climb - kGravity * kStepSeconds : 0;
  game.isJumping = game.isJumping && game.feet > room.floor;

  const double pace = kStoopSpeed * kStepSeconds;
  game.stoop = std::clamp(input.crouch ? deepest : 0, game.stoop - pace, game.stoop + pace);
  if (room.ceiling - game.feet < 1)
    game.stoop = std::max(game.stoop, game.feet + standing + kAboveTheEye - room.ceiling);
  game.pose.eyeHeight = game.feet + standing - game.stoop;
}

void crossPortal(Game& game, const Level& level) {
  Pose& pose = game.pose;
  const glm::ivec2 cell = cellOf(pose.position);
  if (level.typeAt(cell).shape != Shape::Portal) return;
  const Portal& portal = level.typeAt(cell).portal;
  pose.position = portal.landing(cell, pose.position);
  pose.heading = wrapHeading(pose.heading + 90 * portal.turns);
  pose.eyeHeight += portal.rise;
  game.feet += portal.rise;
  ++game.portalsCrossed;
  game.events.push_back({Cue::Portal});
}

void tread(Game& game, double distance) {
  if (game.climb != 0) return;
  const double footfalls = std::floor(game.walked / kFootfall);
  game.walked += distance;
  if (std::floor(game.walked / kFootfall) > footfalls) game.events.push_back({Cue::Step});
}

/// To the middle of the next cell, if the way there is clear.
void hop(Game& game, const Level& level, glm::ivec2 way) {
  const auto side = static_cast<int>(std::ranges::find(kNeighbours, way) - kNeighbours.begin());
  game.pose.heading = 90 * side;
  if (canWalkToNextCell(game, level, side))
    game.pose.position = centreOf(cellOf(game.pose.position) + way);
}

/// With every place moved to where an edit has put it, and without what the edit removed.
Game realigned(const Game& game, const Alignment& edit) {
  Game moved = game;
  moved.pose.position = edit.pointAfter(game.pose.position);
  moved.collection.clear();
  moved.creatures.clear();
  for (const glm::ivec2 cell : game.collection) {
    if (const auto after = edit.cellAfter(cell)) moved.collection.push_back(*after);
  }
  for (Creature creature : game.creatures) {
    const auto home = edit.cellAfter(creature.home);
    if (!home) continue;
    creature.home = *home;
    creature.feet = creature.before = {edit.pointAfter(creature.feet), creature.feet.z};
    moved.creatures.push_back(creature);
  }
  const auto moveKeys = [&](auto& byCell) {
    for (const auto& [cell, value] : std::exchange(byCell, {})) {
      if (const auto after = edit.cellAfter(cell)) byCell.emplace(*after, value);
    }
  };
  moveKeys(moved.doors);
  moveKeys(moved.secrets);
  return moved;
}

}  // namespace

Game startGame(const Level& level) {
  return startGame(level, level.start);
}

Game startGame(const Level& level, const Pose& pose) {
  Game game{standOnFloor(level, pose)};
  game.feet = level.typeAt(cellOf(pose.position)).floor;
  if (level.adventure) game.vitals.ammo = level.adventure->ammo;
  spawnCreatures(game, level);
  return game;
}

Game carryOver(const Game& played, const Level& level, const Alignment& edit) {
  const Game earlier = realigned(played, edit);
  Game game = startGame(level);
  game.steps = earlier.steps;
  game.moves = earlier.moves;

  carryQuestOver(game, level, earlier);
  carryVitalsOver(game, level, earlier);
  carryFixturesOver(game, level, earlier);
  carryCreaturesOver(game, level, earlier);
  const auto standAt = [&](const Pose& pose) {
    if (!level.contains(pose.position) || game.types.typeAt(level, cellOf(pose.position)).isBlock())
      return false;
    const Game placed =
        startGame(level, {pose.position, pose.heading, pose.pitch, level.start.eyeHeight});
    game.pose = placed.pose;
    game.feet =
        std::max(placed.feet, std::min(earlier.feet, headroomAt(game, level, pose.position).floor));
    game.pose.eyeHeight += game.feet - placed.feet;
    const std::optional<glm::dvec2> clear = standClear(game, level, pose.position);
    game.pose.position = clear.value_or(pose.position);
    return clear.has_value();
  };
  // The start itself may be under a secret wall by now.
  return standAt(earlier.pose) || standAt(level.start) ? game : startGame(level);
}

Pose turned(Pose pose, glm::dvec2 look) {
  pose.heading = wrapHeading(pose.heading + look.x);
  if (look.y != 0) pose.pitch = std::clamp(pose.pitch + look.y, -kSteepestPitch, kSteepestPitch);
  return pose;
}

double speedOf(const Input& input) {
  if (input.crouch) return kCrouchSpeed;
  return input.run ? kRunSpeed : kWalkSpeed;
}

void step(Game& game, const Level& level, const Input& input) {
  game.events.clear();
  if (input.restart) game = startGame(level);
  if (game.ending != Ending::None) return;
  Pose& pose = game.pose;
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
  if (input.use) useFixture(game, level);
  stepGun(game, level, input.fire);
  stepCreatures(game, level);
  stepMissiles(game, level);
  stepFixtures(game, level);
  ++game.steps;
  stepQuest(game, level);
  stepVitals(game, level);
  if (game.ending != Ending::None)
    game.events.push_back({game.ending == Ending::Won ? Cue::Win : Cue::Death});
}

Scene sceneOf(const Game& game, const Level& level, double fraction) {
  Scene scene = game.types;
  showFixtures(scene, game, level, fraction);
  showFigures(scene, game, level, fraction);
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

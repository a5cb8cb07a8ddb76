#include "game/simulation/game.hpp"

#include <cmath>

#include "game/simulation/billboards.hpp"
#include "game/simulation/doors.hpp"
#include "game/simulation/enemies.hpp"
#include "game/simulation/exits.hpp"
#include "game/simulation/hazards.hpp"
#include "game/simulation/items.hpp"
#include "game/simulation/push_walls.hpp"
#include "game/simulation/shots.hpp"
#include "game/simulation/use.hpp"

namespace cub {
namespace {

/// The dead pick up nothing, and a player who has reached the exit is not caught there.
Ending stepRules(Game& game, const Level& level) {
  stepTraps(game, level);
  if (game.player.health == 0) return Ending::Lost;
  pickUpItems(game, level);
  openExits(game, level);
  if (isAtExit(game, level)) return Ending::Won;
  return isCaughtByPatrol(game, level) ? Ending::Lost : Ending::None;
}

}  // namespace

Game startGame(const Level& level) {
  return startGame(level, level.start);
}

Game startGame(const Level& level, const Pose& pose) {
  Game game{{standOnFloor(level, pose)}};
  game.player.feet = level.typeAt(cellOf(pose.position)).floor;
  game.player.ammo = level.rules.ammo;
  spawnEnemies(game, level);
  return game;
}

void step(Game& game, const Level& level, const Input& input) {
  game.events.clear();
  if (input.restart) game = startGame(level);
  if (game.ending != Ending::None) return;
  movePlayer(game, level, input);
  if (input.use) useWhatIsAhead(game, level);
  stepGun(game, level, input.fire);
  stepEnemies(game, level);
  stepMissiles(game, level);
  stepDoors(game, level);
  stepPushWalls(game, level);
  ++game.steps;
  game.ending = stepRules(game, level);
  if (game.ending != Ending::None)
    game.events.push_back({game.ending == Ending::Won ? Cue::Win : Cue::Death});
}

Scene sceneOf(const Game& game, const Level& level, double fraction) {
  Scene scene = game.types;
  showDoors(scene, game, level, fraction);
  showPushWalls(scene, game, level, fraction);
  addBillboards(scene, game, level, fraction);
  addPatrols(scene, level, (static_cast<double>(game.steps) - 1 + fraction) * kStepSeconds);
  return scene;
}

Pose poseBetween(const Pose& before, const Pose& after, double fraction) {
  const auto mix = [&](auto from, auto to) { return from + (to - from) * fraction; };
  const double turn = std::remainder(after.heading - before.heading, 360.0);
  return {mix(before.position, after.position), wrapHeading(before.heading + turn * fraction),
          mix(before.pitch, after.pitch), mix(before.eyeHeight, after.eyeHeight)};
}

}  // namespace cub

#include "game/simulation/doors.hpp"

#include <algorithm>
#include <cmath>

#include "game/simulation/enemies.hpp"
#include "game/simulation/items.hpp"
#include "game/simulation/obstacles.hpp"

namespace cub {
namespace {

constexpr double kDoorStep = 1.0 / 32;  // Powers of two add up without rounding.
constexpr int kLeafSteps = 256;         // So that a float holds where a leaf is.

void stepDoor(Door& door, Game& game, const Level& level, glm::ivec2 cell) {
  const bool inTheWay = leafOf(level, cell, 0).overlap(level, game.player.pose.position) > 1e-6 ||
                        hasEnemyIn(game, cell);
  const double shutsAfter = level.typeAt(cell).shutsAfter;
  door.stepsOpen = door.open.now < 1 || inTheWay || shutsAfter == 0 ? 0 : door.stepsOpen + 1;
  if (door.stepsOpen > shutsAfter * kStepsPerSecond) door.opening = false;
  if (inTheWay) door.opening = true;
  if (door.opening ? door.open.now <= door.open.before && door.open.now < 1
                   : door.open.now >= door.open.before && door.open.now > 0)
    game.announceAt(door.opening ? Cue::DoorOpen : Cue::DoorShut, level, cell);
  door.open = {std::clamp(door.open.now + (door.opening ? kDoorStep : -kDoorStep), 0.0, 1.0),
               door.open.now};
}

}  // namespace

void toggleDoor(Game& game, const Level& level, glm::ivec2 cell) {
  if (!hasKey(game, level, level.typeAt(cell).effect.key)) {
    game.announceAt(Cue::Locked, level, cell);
  } else if (const auto [door, wasShut] = game.doors.try_emplace(cell); !wasShut) {
    door->second.opening = !door->second.opening;
  }
}

void holdOpen(Game& game, glm::ivec2 cell) {
  Door& door = game.doors[cell];
  door.opening = true;
  door.stepsOpen = 0;
}

void stepDoors(Game& game, const Level& level) {
  for (auto& [cell, door] : game.doors) stepDoor(door, game, level, cell);
  std::erase_if(game.doors, [](const auto& door) { return door.second.open == Interpolated{}; });
}

void carryDoorsOver(Game& game, const Level& level, const Game& earlier) {
  for (const auto& [cell, door] : earlier.doors) {
    if (level.has(Shape::Door, cell) && hasKey(game, level, level.typeAt(cell).effect.key))
      game.doors[cell] = door;
  }
}

void showDoors(Scene& scene, const Game& game, const Level& level, double fraction) {
  for (const auto& [cell, door] : game.doors) {
    Panel leaf = level.typeAt(cell).panels.front();
    const double open = std::round(door.open.at(fraction) * kLeafSteps) / kLeafSteps;
    leaf.centre += leaf.along * open;
    scene.setType(cell, level.typeAt(cell).vacated);
    if (open < 1) scene.addToCell(level, cell, leaf);
  }
}

}  // namespace cub

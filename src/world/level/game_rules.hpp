#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/grid.hpp"
#include "world/level/panel.hpp"

namespace cub {

constexpr int kFullHealth = 100;
constexpr int kMostAmmo = 99;

/// What a cell does to the player. An item that gives nothing is treasure.
struct Effect {
  int health = 0;
  int ammo = 0;
  std::string key;  ///< That an item is, or a door needs.
  int harm = 0;
  std::string next;  ///< The map that an exit leads to, as `loadLevel` takes it.

  bool isTreasure() const { return health == 0 && ammo == 0 && key.empty(); }
  bool operator==(const Effect&) const = default;
};

/// Materials of one image each, to be shown in an order that the game chooses.
struct FrameRange {
  int first = 0;
  int count = 0;

  bool operator==(const FrameRange&) const = default;
};

/// The rows of an enemy's sheet. Its columns are the sides seen, but in the last row moments.
enum class SheetRow { Walking = 0, WindingUp = 4, Striking, Reeling, Dying, Count };

/// A kind of enemy.
struct EnemyType {
  FrameRange sheet;
  double size = 0.85;
  double glow = 1;
  int health = 3;
  int damage = 10;
  double speed = 1.6;  ///< Cells a second.
  double sight = 12;
  std::optional<int> missile;  ///< The material of what it throws. Without one, it strikes.
  int facing = 2;              ///< At first, as an index into kNeighbours.
  bool patrols = false;
  bool guardsExits = false;

  double radius() const { return 0.36 * size; }
  bool operator==(const EnemyType&) const = default;
};

/// A hazard that moves along a straight line, there and back. Touching it loses the game.
struct Patrol {
  glm::ivec2 from;
  glm::ivec2 way;
  int length;
  int start;  ///< Cells from `from`.

  bool operator==(const Patrol&) const = default;
};

/// How a level is played, whatever its format. With the defaults there is nothing to win or lose.
struct GameRules {
  std::string title;
  std::string brief;
  bool hasHealth = false;       ///< Such a game has a HUD and a clock, and can be paused.
  bool countsMoves = false;     ///< Its score is the number of moves, and not the time.
  int ammo = 0;                 ///< At the start.
  std::optional<Panel> avatar;  ///< Stands for the player when the level is seen from above.

  /// Without one, an item is picked up on entering its cell.
  std::optional<double> pickupRadius;
  int treasures = 0;
  int secrets = 0;

  /// They open once `itemsToLeave` items are collected and no enemy that guards them is alive.
  std::vector<glm::ivec2> shutExits;
  int itemsToLeave = 0;
  bool shutExitsAreSolid = true;

  std::vector<EnemyType> enemyTypes;
  CellMap<int> enemies;  ///< Where each starts, and its index in `enemyTypes`.
  FrameRange spark;
  std::vector<Patrol> patrols;
  Panel patroller;  ///< What is drawn on each patrol.

  bool operator==(const GameRules&) const = default;
};

}  // namespace cub

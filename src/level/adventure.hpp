#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/grid.hpp"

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
struct Stills {
  int first = 0;
  int count = 0;

  bool operator==(const Stills&) const = default;
};

/// The rows of an enemy's sheet. Its columns are the sides seen, but in the last row moments.
enum class SheetRow { Walking = 0, WindingUp = 4, Striking, Reeling, Dying, Count };

/// A kind of enemy.
struct Breed {
  Stills sheet;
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
  bool operator==(const Breed&) const = default;
};

/// The rules of a level with enemies, items, traps or exits.
struct Adventure {
  std::string title;
  std::string brief;
  int ammo = 12;
  std::vector<Breed> breeds;
  CellMap<int> enemies;  ///< Where each starts, and its breed.
  std::vector<glm::ivec2> shutExits;
  Stills spark;
  int treasures = 0;
  int secrets = 0;

  bool operator==(const Adventure&) const = default;
};

}  // namespace cub

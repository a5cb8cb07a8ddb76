#pragma once

#include "game/event.hpp"
#include "level/scene.hpp"

namespace cub {

constexpr int kStepsPerSecond = 60;
constexpr double kStepSeconds = 1.0 / kStepsPerSecond;

/// A number that moves, and where it was one step ago, for frames to interpolate.
struct Travel {
  double now = 0;
  double before = 0;

  double at(double fraction) const { return before + (now - before) * fraction; }
  bool operator==(const Travel&) const = default;
};

/// A door that is not shut.
struct Door {
  Travel open;  ///< 0 to 1.
  bool opening = true;
  int stepsOpen = 0;

  bool operator==(const Door&) const = default;
};

/// A secret wall that has been pushed.
struct Secret {
  glm::ivec2 way;
  int cells;     ///< How far it will go.
  Travel moved;  ///< In cells.

  bool hasArrived() const { return moved.now >= cells; }
  bool operator==(const Secret&) const = default;
};

enum class Doing { Waiting, Chasing, WindingUp, Striking, Reeling, Dying };

/// The step of something that has yet to happen for the first time.
constexpr std::int64_t kLongAgo = -1'000'000;

struct Creature {
  glm::ivec2 home;
  int breed;
  glm::dvec3 feet;
  glm::dvec3 before;  ///< One step ago.
  glm::dvec2 facing;
  Doing doing = Doing::Waiting;
  std::int64_t since = 0;  ///< The step at which it began doing that.
  std::int64_t restsUntil = 0;
  std::int64_t reeledAt = kLongAgo;
  int wounds = 0;
  double walked = 0;
  bool seesPlayer = false;

  bool isAlive() const { return doing != Doing::Dying; }
  bool operator==(const Creature&) const = default;
};

/// A straight line. `way` is one cell long as seen from above.
struct Course {
  glm::dvec3 from;
  glm::dvec3 way;

  glm::dvec3 at(double distance) const { return from + way * distance; }
  bool operator==(const Course&) const = default;
};

struct Missile {
  Course course;  ///< From where it now is.
  int breed;      ///< That threw it.
  std::int64_t thrownAt;

  bool operator==(const Missile&) const = default;
};

struct Spark {
  glm::dvec3 place;
  std::int64_t struckAt;

  bool operator==(const Spark&) const = default;
};

struct Vitals {
  int health = kFullHealth;
  int ammo = 0;
  std::int64_t firedAt = kLongAgo;
  std::int64_t triggeredAt = kLongAgo;  ///< Loaded or not.
  std::int64_t hitAt = kLongAgo;        ///< An enemy.
  std::int64_t hurtAt = kLongAgo;
  std::int64_t burntAt = kLongAgo;  ///< By a trap or a floor.
  glm::dvec2 hurtFrom{0};           ///< A direction; zero for underfoot.

  bool operator==(const Vitals&) const = default;
};

/// How near the player each cell is for an enemy on foot: the higher, the nearer.
struct Scent {
  Grid<std::uint8_t> strength;
  std::vector<glm::ivec2> cells;  ///< All that have any, the player's first.

  bool operator==(const Scent&) const = default;
};

enum class Ending { None, Won, Lost };

struct Game {
  Pose pose;
  std::int64_t steps = 0;
  double feet = 0;         ///< Their true height.
  double climb = 0;        ///< Cells a second, upward.
  double stoop = 0;        ///< How far crouching, a low roof or a step up has lowered the eye.
  bool isJumping = false;  ///< In the air by a jump, and not just by a fall.
  int portalsCrossed = 0;
  Ending ending = Ending::None;
  std::int64_t moves = 0;              ///< From one cell to another.
  std::vector<glm::ivec2> collection;  ///< The cells of all that has been collected.
  CellMap<Door> doors;
  CellMap<Secret> secrets;  ///< By the cell that each came from.
  Scene types;              ///< The cells whose type has changed. It holds no panels.
  double walked = 0;        ///< On the ground, in wall heights.
  Vitals vitals;
  std::vector<Creature> creatures;
  std::vector<Missile> missiles;
  std::vector<Spark> sparks;
  Scent scent;
  std::vector<Event> events;  ///< Of the last step alone.

  glm::dvec3 eye() const { return {pose.position, pose.eyeHeight}; }
  /// Leaves in a cell what is there once its thing has moved, opened or gone.
  void vacate(const Level& level, glm::ivec2 cell) {
    types.setType(cell, level.typeAt(cell).vacated);
  }
  /// The seconds from a step until `fraction` of the way through the last one.
  double secondsSince(std::int64_t step, double fraction = 1) const {
    return (static_cast<double>(steps - step - 1) + fraction) * kStepSeconds;
  }

  bool operator==(const Game&) const = default;
};

}  // namespace cub

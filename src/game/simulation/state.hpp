#pragma once

#include "game/simulation/event.hpp"
#include "world/level/scene.hpp"

namespace cub {

constexpr int kStepsPerSecond = 60;
constexpr double kStepSeconds = 1.0 / kStepsPerSecond;

/// A number that moves, and where it was one step ago, for frames to interpolate.
struct Interpolated {
  double now = 0;
  double before = 0;

  double at(double fraction) const { return before + (now - before) * fraction; }
  bool operator==(const Interpolated&) const = default;
};

/// A door that is not shut.
struct Door {
  Interpolated open;  ///< 0 to 1.
  bool opening = true;
  int stepsOpen = 0;

  bool operator==(const Door&) const = default;
};

/// A push wall that has been pushed.
struct PushWall {
  glm::ivec2 way;
  int cells;           ///< How far it will go.
  Interpolated moved;  ///< In cells.

  bool hasArrived() const { return moved.now >= cells; }
  /// Of its block, after sliding some cells from the one that it stood in.
  glm::dvec2 corner(glm::ivec2 from, double distance) const {
    return glm::dvec2(from) + glm::dvec2(way) * distance;
  }
  bool operator==(const PushWall&) const = default;
};

enum class EnemyState { Waiting, Chasing, WindingUp, Striking, Reeling, Dying };

/// The step of something that has yet to happen for the first time.
constexpr std::int64_t kLongAgo = -1'000'000;

struct Enemy {
  glm::ivec2 home;
  int enemyType;
  glm::dvec3 feet;
  glm::dvec3 before;  ///< One step ago.
  glm::dvec2 facing;
  EnemyState state = EnemyState::Waiting;
  std::int64_t since = 0;  ///< The step at which it entered that state.
  std::int64_t restsUntil = 0;
  std::int64_t reeledAt = kLongAgo;
  int wounds = 0;
  double walked = 0;
  bool seesPlayer = false;

  bool isAlive() const { return state != EnemyState::Dying; }
  bool operator==(const Enemy&) const = default;
};

/// A straight line. `way` is one cell long as seen from above.
struct Trajectory {
  glm::dvec3 from;
  glm::dvec3 way;

  glm::dvec3 at(double distance) const { return from + way * distance; }
  bool operator==(const Trajectory&) const = default;
};

struct Missile {
  Trajectory trajectory;  ///< From where it now is.
  int enemyType;          ///< That threw it.
  std::int64_t thrownAt;

  bool operator==(const Missile&) const = default;
};

struct Spark {
  glm::dvec3 place;
  std::int64_t struckAt;

  bool operator==(const Spark&) const = default;
};

struct Player {
  Pose pose;
  double feet = 0;         ///< Their true height.
  double climb = 0;        ///< Cells a second, upward.
  double stoop = 0;        ///< How far crouching, a low roof or a step up has lowered the eye.
  bool isJumping = false;  ///< In the air by a jump, and not just by a fall.
  double walked = 0;       ///< On the ground, in wall heights.
  int health = kFullHealth;
  int ammo = 0;
  std::int64_t firedAt = kLongAgo;
  std::int64_t triggeredAt = kLongAgo;  ///< Loaded or not.
  std::int64_t hitAt = kLongAgo;        ///< An enemy.
  std::int64_t hurtAt = kLongAgo;
  std::int64_t burntAt = kLongAgo;  ///< By a trap or a floor.
  glm::dvec2 hurtFrom{0};           ///< A direction; zero for underfoot.

  glm::dvec3 eye() const { return {pose.position, pose.eyeHeight}; }
  bool operator==(const Player&) const = default;
};

/// How near the player each cell is for an enemy on foot: the higher, the nearer.
struct FlowField {
  Grid<std::uint8_t> strength;
  std::vector<glm::ivec2> cells;  ///< All that have any, the player's first.

  bool operator==(const FlowField&) const = default;
};

enum class Ending { None, Won, Lost };

struct Game {
  Player player;
  std::int64_t steps = 0;
  Ending ending = Ending::None;
  std::int64_t moves = 0;              ///< From one cell to another.
  std::vector<glm::ivec2> collection;  ///< The cells of all that has been collected.
  CellMap<Door> doors;
  CellMap<PushWall> pushWalls;  ///< By the cell that each came from.
  Scene types;                  ///< The cells whose type has changed. It holds no panels.
  std::vector<Enemy> enemies;
  std::vector<Missile> missiles;
  std::vector<Spark> sparks;
  FlowField flowField;
  std::vector<Event> events;  ///< Of the last step alone.

  /// Leaves in a cell what is there once its thing has moved, opened or gone.
  void vacate(const Level& level, glm::ivec2 cell) {
    types.setType(cell, level.typeAt(cell).vacated);
  }
  /// The seconds from a step until `fraction` of the way through the last one.
  double secondsSince(std::int64_t step, double fraction = 1) const {
    return (static_cast<double>(steps - step - 1) + fraction) * kStepSeconds;
  }

  void announceAt(Cue cue, const Level& level, glm::ivec2 cell) {
    events.push_back({cue, glm::dvec3(centreOf(cell), level.typeAt(cell).floor + 0.5)});
  }

  bool operator==(const Game&) const = default;
};

}  // namespace cub

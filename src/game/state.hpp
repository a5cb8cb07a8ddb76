#pragma once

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

enum class Ending { None, Won, Lost };

struct Game {
  Pose pose;
  std::int64_t steps = 0;
  double feet = 0;   ///< Their true height.
  double climb = 0;  ///< Cells a second, upward.
  double stoop = 0;  ///< How far crouching, a low roof or a step up has lowered the eye.
  int portalsCrossed = 0;
  Ending ending = Ending::None;
  std::int64_t moves = 0;              ///< From one cell to another.
  std::vector<glm::ivec2> collection;  ///< The cells of all that has been collected.
  CellMap<Door> doors;
  CellMap<Secret> secrets;  ///< By the cell that each came from.
  Scene types;              ///< The cells whose type has changed. It holds no panels.

  bool operator==(const Game&) const = default;
};

}  // namespace cub

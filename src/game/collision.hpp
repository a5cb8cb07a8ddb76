#pragma once

#include "game/state.hpp"

namespace cub {

constexpr double kHighestStep = 0.26;
constexpr double kAboveTheEye = 0.08;
constexpr double kPassableOpening = 0.75;  ///< A leaf is then clear of a player in the middle.

/// Something solid: a box, which may be flat or a point, grown by a radius.
struct Obstacle {
  glm::dvec2 low;
  glm::dvec2 high;
  double radius = 0;

  /// How far a player standing here is into it; below zero if clear.
  double overlap(const Level& level, glm::dvec2 position) const;
};

/// The part of a door's leaf that is in the way when it is this far open.
Obstacle leafOf(const Level& level, glm::ivec2 cell, double open);
Obstacle blockAt(glm::dvec2 corner);

/// The highest floor and lowest ceiling that the player's disc reaches.
struct Headroom {
  double floor;
  double ceiling;
};
Headroom headroomAt(const Game& game, const Level& level, glm::dvec2 position);

/// From the feet to the top of the head.
double statureOf(const Game& game);

/// The place near `position` at which the player overlaps nothing, if there is one.
std::optional<glm::dvec2> standClear(const Game& game, const Level& level, glm::dvec2 position);

/// Where the player ends up after `motion`, in wall heights, sliding along whatever is in the way.
glm::dvec2 slide(const Game& game, const Level& level, glm::dvec2 motion);

}  // namespace cub

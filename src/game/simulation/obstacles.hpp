#pragma once

#include <functional>
#include <limits>

#include "game/simulation/state.hpp"

// The one rule for what is solid. Walking, reaching, shots and sight all ask it.
namespace cub {

constexpr double kHighestStep = 0.26;
constexpr double kPassableOpening = 0.75;  ///< A leaf is then clear of a player in the middle.

/// Whatever goes through the level. Each passes all that the one before it does, and more.
enum class Mover {
  Body,
  Hand,   ///< It fits through any gap in a door.
  Shot,   ///< It passes grates and the bars of a shut exit.
  Sight,  ///< It passes glass.
};

/// Something solid: a box, which may be flat or a point, grown by a radius.
struct Obstacle {
  glm::dvec2 low;
  glm::dvec2 high;
  double radius = 0;
  const Panel* sprite = nullptr;  ///< Of a post, which a line may pass over or under.

  /// How far a player standing here is into it; below zero if clear.
  double overlap(const Level& level, glm::dvec2 position) const;
};

/// The part of a door's leaf that is in the way when it is this far open.
Obstacle leafOf(const Level& level, glm::ivec2 cell, double open);
Obstacle blockAt(glm::dvec2 corner);

struct Headroom {
  double floor;
  double ceiling;
};

/// The heights that decide where the player or an enemy can go.
struct Body {
  double stature;
  double highestFloor;                                         ///< That it can get onto.
  double lowestFloor = std::numeric_limits<double>::lowest();  ///< That it will go down to.
  double feet = lowestFloor;  ///< Where they stay up as it moves over a lower floor.

  bool fits(Headroom room) const;
};

/// Whether a body fits in a cell, and nothing there is in its way but a door. Route finding asks
/// this; collision applies the same heights and obstacles to the exact place.
bool canOccupy(const Game& game, const Level& level, const Body& body, glm::ivec2 cell);

/// Calls `visit` with all that stops the mover in a cell, besides a block, its floor and its
/// ceiling.
void forEachObstacle(const Game& game, const Level& level, glm::ivec2 cell, Mover mover,
                     const std::function<void(const Obstacle&)>& visit);

}  // namespace cub

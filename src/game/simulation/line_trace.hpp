#pragma once

#include "game/simulation/obstacles.hpp"

// Straight lines through the level.
namespace cub {

enum class TraceKind {
  Sight,  ///< It ends at mirrors and portals.
  Shot,   ///< It glances off mirrors and goes through portals.
  Aim,    ///< As a shot, seen from above: no height stops it.
  Hand,   ///< It goes through portals, and ends where it enters a door's cell.
};

/// A straight part of a traced line. Distances on it go on from those of the segment before.
struct Segment {
  Trajectory trajectory;
  double start;
  double end;
  glm::ivec2 cell{0};  ///< That it ends in, or against.
  glm::ivec2 way{0};   ///< In which it came to that cell.
};

/// Level with the ground if the two are one above the other.
Trajectory trajectoryBetween(glm::dvec3 from, glm::dvec3 to);

/// The last segment ends at `range` unless something stops it.
std::vector<Segment> traceLine(const Game& game, const Level& level, const Trajectory& trajectory,
                               double range, TraceKind kind);

bool isClearBetween(const Game& game, const Level& level, glm::dvec3 from, glm::dvec3 to,
                    TraceKind kind);

/// The distance at which a segment is nearest to an upright post, if it passes within `radius`.
std::optional<double> passes(const Segment& segment, glm::dvec2 post, double radius);

}  // namespace cub

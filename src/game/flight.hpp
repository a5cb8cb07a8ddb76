#pragma once

#include "game/obstacles.hpp"

// Straight lines through the level.
namespace cub {

enum class Flyer {
  Glance,  ///< It ends at mirrors and portals.
  Shot,    ///< It glances off mirrors and goes through portals.
  Aim,     ///< As a shot, seen from above: no height stops it.
  Hand,    ///< It goes through portals, and ends where it enters a door's cell.
};

/// A straight part of a flight. Distances on its course go on from those of the leg before.
struct Leg {
  Course course;
  double start;
  double end;
  glm::ivec2 cell{0};  ///< That it ends in, or against.
  glm::ivec2 way{0};   ///< In which it came to that cell.
};

/// Level with the ground if the two are one above the other.
Course courseBetween(glm::dvec3 from, glm::dvec3 to);

/// The last leg ends at `range` unless something stops it.
std::vector<Leg> fly(const Game& game, const Level& level, const Course& course, double range,
                     Flyer flyer);

bool isClearBetween(const Game& game, const Level& level, glm::dvec3 from, glm::dvec3 to,
                    Flyer flyer);

/// The distance at which a leg is nearest to an upright post, if it passes within `radius`.
std::optional<double> passes(const Leg& leg, glm::dvec2 post, double radius);

}  // namespace cub

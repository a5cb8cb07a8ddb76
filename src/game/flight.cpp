#include "game/flight.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

#include "level/cell_walk.hpp"

namespace cub {
namespace {

double distanceToLeaf(const Game& game, const CellType& type, glm::ivec2 cell,
                      const Course& course) {
  const glm::dvec2 along = type.panels.front().along;
  const double closing = cross2(course.way, along);
  if (closing == 0) return kNever;
  const glm::dvec2 toCentre = centreOf(cell) - glm::dvec2(course.from);
  const auto door = game.doors.find(cell);
  const double gap = door == game.doors.end() ? 0 : door->second.open.now;
  const double across = cross2(toCentre, course.way) / closing;
  return across >= gap - 0.5 && across <= 0.5 ? cross2(toCentre, along) / closing : kNever;
}

/// To the first thing in an open cell that is in the way.
double distanceToStop(const Game& game, const Level& level, glm::ivec2 cell, const Leg& leg,
                      Flyer flyer) {
  const CellType& type = level.typeAt(cell);
  const Course& course = leg.course;
  double stop = kNever;
  if (type.shape == Shape::Door ||
      (type.shape == Shape::Pane && type.panels.front().isGlass && flyer != Flyer::Glance)) {
    if (const double leaf = distanceToLeaf(game, type, cell, course); leaf > leg.start) stop = leaf;
  }
  if (flyer == Flyer::Aim || course.way.z == 0) return stop;
  const double plane = course.way.z < 0 ? type.floor : type.ceiling;
  return std::min(stop, std::max((plane - course.from.z) / course.way.z, leg.start));
}

Course mirrored(Course course, const Crossing& crossing) {
  course.from[crossing.axis] += 2 * course.way[crossing.axis] * crossing.distance;
  course.way[crossing.axis] *= -1;
  return course;
}

Course carried(const Course& course, const Portal& portal, glm::ivec2 cell) {
  return {{portal.carried(cell, course.from), course.from.z + portal.rise},
          {portal.turned(course.way), course.way.z}};
}

}  // namespace

Course courseBetween(glm::dvec3 from, glm::dvec3 to) {
  const double distance = glm::length(glm::dvec2(to - from));
  return {from, distance > 1e-9 ? (to - from) / distance : glm::dvec3(1, 0, 0)};
}

std::vector<Leg> fly(const Game& game, const Level& level, const Course& course, double range,
                     Flyer flyer) {
  std::vector<Leg> legs{{course, 0, 0}};
  glm::ivec2 cell = cellOf(course.from);
  while (!game.types.typeAt(level, cell).isBlock()) {
    Leg& leg = legs.back();
    const Crossing crossing = leave(cell, leg.course.from, leg.course.way);
    leg.end = std::min({crossing.distance, range, distanceToStop(game, level, cell, leg, flyer)});
    if (leg.end < crossing.distance || leg.end == range) break;
    const CellType& beyond = level.typeAt(crossing.next);
    const bool turns = flyer != Flyer::Glance && std::ssize(legs) <= kMostBounces;
    const double z = leg.course.at(leg.end).z;
    if (beyond.shape == Shape::Mirror && turns) {
      legs.push_back({mirrored(leg.course, crossing), leg.end, leg.end});
    } else if (beyond.shape == Shape::Portal && turns) {
      legs.push_back({carried(leg.course, beyond.portal, crossing.next), leg.end, leg.end});
      cell = beyond.portal.exit;
    } else if (flyer != Flyer::Aim && (z < beyond.floor || z > beyond.ceiling)) {
      break;
    } else {
      cell = crossing.next;
    }
  }
  return legs;
}

bool isClearBetween(const Game& game, const Level& level, glm::dvec3 from, glm::dvec3 to,
                    Flyer flyer) {
  const double distance = glm::length(glm::dvec2(to - from));
  return fly(game, level, courseBetween(from, to), distance, flyer).front().end == distance;
}

std::optional<double> passes(const Leg& leg, glm::dvec2 post, double radius) {
  const double along = glm::dot(post - glm::dvec2(leg.course.from), glm::dvec2(leg.course.way));
  const double nearest = std::clamp(along, leg.start, leg.end);
  const glm::dvec2 miss = post - glm::dvec2(leg.course.at(nearest));
  return glm::dot(miss, miss) < radius * radius ? std::optional(nearest) : std::nullopt;
}

}  // namespace cub

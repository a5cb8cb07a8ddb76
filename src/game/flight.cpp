#include "game/flight.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "level/cell_walk.hpp"

namespace cub {
namespace {

constexpr double kSeam = 1e-9;  // Obstacles grow by this, so that no line slips between two.

Mover moverOf(Flyer flyer) {
  if (flyer == Flyer::Hand) return Mover::Hand;
  return flyer == Flyer::Glance ? Mover::Sight : Mover::Shot;
}

/// The distances between which a line is within something.
struct Span {
  double in = -kNever;
  double out = kNever;

  void narrow(double from, double speed, double low, double high) {
    if (speed == 0) {
      if (from < low || from > high) out = -kNever;
      return;
    }
    in = std::max(in, ((speed > 0 ? low : high) - from) / speed);
    out = std::min(out, ((speed > 0 ? high : low) - from) / speed);
  }
};

double distanceTo(const Obstacle& obstacle, const Leg& leg, Flyer flyer) {
  const auto& [from, way] = leg.course;
  Span span{leg.start};
  if (obstacle.sprite == nullptr) {
    for (const int axis : {0, 1})
      span.narrow(from[axis], way[axis], obstacle.low[axis] - kSeam, obstacle.high[axis] + kSeam);
  } else {
    const glm::dvec2 toPost = obstacle.low - glm::dvec2(from);
    const double miss = cross2(toPost, way);
    if (flyer == Flyer::Aim || std::abs(miss) >= obstacle.radius) return kNever;
    const double halfChord = std::sqrt(obstacle.radius * obstacle.radius - miss * miss);
    span.narrow(-glm::dot(toPost, glm::dvec2(way)), 1, -halfChord, halfChord);
    span.narrow(from.z, way.z, obstacle.sprite->bottom, obstacle.sprite->top);
  }
  return span.in <= span.out ? span.in : kNever;
}

/// To the first thing in a leg's open cell that is in the way.
double distanceToStop(const Game& game, const Level& level, const Leg& leg, Flyer flyer) {
  double stop = kNever;
  const auto meet = [&](const Obstacle& obstacle) {
    stop = std::min(stop, distanceTo(obstacle, leg, flyer));
  };
  forEachObstacle(game, level, leg.cell, moverOf(flyer), std::ref(meet));
  const Course& course = leg.course;
  if (flyer == Flyer::Aim || course.way.z == 0) return stop;
  const CellType& type = level.typeAt(leg.cell);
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
  std::vector<Leg> legs{{course, 0, 0, cellOf(course.from)}};
  while (!game.types.typeAt(level, legs.back().cell).isBlock()) {
    Leg& leg = legs.back();
    const glm::ivec2 cell = leg.cell;
    if (flyer == Flyer::Hand && leg.way != glm::ivec2(0) && level.typeAt(cell).shape == Shape::Door)
      break;
    const Crossing crossing = leave(cell, leg.course.from, leg.course.way);
    const double stop = std::min(range, distanceToStop(game, level, leg, flyer));
    leg.end = std::min(crossing.distance, stop);
    if (stop <= crossing.distance) break;
    leg.cell = crossing.next;
    leg.way = crossing.next - cell;
    const CellType& beyond = level.typeAt(crossing.next);
    const bool turns = flyer != Flyer::Glance && std::ssize(legs) <= kMostBounces;
    const double z = leg.course.at(leg.end).z;
    if (beyond.shape == Shape::Mirror && turns && flyer != Flyer::Hand) {
      legs.push_back({mirrored(leg.course, crossing), leg.end, leg.end, cell, -leg.way});
    } else if (beyond.shape == Shape::Portal && turns) {
      const Portal& portal = beyond.portal;
      legs.push_back({carried(leg.course, portal, crossing.next), leg.end, leg.end, portal.exit,
                      portal.turned(leg.way)});
    } else if (flyer != Flyer::Aim && (z < beyond.floor || z > beyond.ceiling)) {
      break;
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
